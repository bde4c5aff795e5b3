package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.game.GameLimit;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.ImportDetails;
import org.quoridor.game.domain.Origin;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameWrite;
import org.quoridor.game.store.GameWriter;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.Race;
import org.quoridor.testing.User;

@QuarkusTest
class TablesTest extends GameServiceTest {
  private static final String FRIEND = "{'opponent': 'friend', 'seat': 0}";

  @Inject GameRepository games;
  @Inject GameWriter writer;

  @Test
  void aSecondTableWithTheSameCodeIsNotStored() {
    Answer table = otherServices.guest().http().post("/games", FRIEND).is(201);
    GameState first = games.load(UUID.fromString(table.text("/id")));
    Origin origin = first.origin();
    Origin other =
        new Origin(
            UUID.randomUUID(),
            origin.source(),
            origin.policy(),
            origin.code(),
            origin.host(),
            origin.createdAt(),
            null,
            null,
            ImportDetails.NONE);

    assertThat(
            writer.commitInGroup(
                GameWrite.ofNew(GameState.create(other, first.seats(), first.play()))))
        .isFalse();

    Http.anonymous().get("/games/" + other.id()).isProblem(404, "not_found");
    Http.anonymous().get("/tables/" + origin.code()).has("/id", table.text("/id"));
  }

  @Test
  void onlyThoseSeatedSeeTheCodeAndJoiningAgainChangesNothing() {
    Http host = otherServices.guest().http();
    Http friend = otherServices.guest().http();
    Answer table =
        host.post("/games", FRIEND)
            .is(201)
            .has("/status", "waiting")
            .has("/seats/1/playerId", "null")
            .has("/turn", "null");
    String code = table.text("/code");

    assertThat(code).matches("[2-9A-Z&&[^ILO]]{8}");
    assertThat(table.text("/joinUrl")).endsWith("/t/" + code);
    host.post("/games/" + table.text("/id") + "/moves", "{'move': 'e2'}")
        .isProblem(409, "not_started");
    Http.anonymous().get("/tables/" + code).has("/code", "null").has("/joinUrl", "null");
    String version =
        friend
            .post("/tables/" + code + "/join")
            .has("/status", "playing")
            .has("/code", code)
            .has("/rated", false)
            .text("/version");
    friend.post("/tables/" + code + "/join").is(200).has("/version", version);
  }

  @Test
  void aCodeIsReadAsPeopleTypeOrPasteIt() {
    Answer table = otherServices.guest().http().post("/games", FRIEND);
    String code = table.text("/code");
    String foreign =
        code.chars()
            .map(
                c ->
                    Character.isDigit(c)
                        ? c - '0' + '۰'
                        : "ACEHKMPTXY".indexOf(c) < 0
                            ? c
                            : "АСЕНКМРТХУ".charAt("ACEHKMPTXY".indexOf(c)))
            .mapToObj(Character::toString)
            .collect(Collectors.joining());

    for (String typed :
        List.of(
            code.toLowerCase(Locale.ROOT),
            code.substring(0, 4) + "-" + code.substring(4),
            " \u200f" + code + " ",
            foreign,
            table.text("/joinUrl"))) {
      Http.anonymous()
          .getRaw(
              "/api/v1/tables/"
                  + URLEncoder.encode(typed, StandardCharsets.UTF_8).replace("+", "%20"))
          .has("/id", table.text("/id"));
    }
  }

  @Test
  void thoseWhoRaceForTheLastSeatGetOneBetweenThem() {
    String code = otherServices.guest().http().post("/games", FRIEND).text("/code");
    List<User> guests = players(6);

    List<Answer> answers =
        Race.of(guests.size(), i -> guests.get(i).http().post("/tables/" + code + "/join"));

    assertThat(answers.stream().filter(answer -> answer.status() != 200))
        .hasSize(5)
        .allSatisfy(answer -> answer.isProblem(409, "table_full"));
  }

  @Test
  void aGuestWhoLeavesFreesASeatAndTheHostClosesTheTable() {
    Http host = otherServices.guest().http();
    Http friend = otherServices.guest().http();
    String table =
        "/tables/"
            + host.post("/games", "{'opponent': 'friend', 'players': 3, 'seat': 0}").text("/code");
    friend.post(table + "/join").has("/status", "waiting");

    friend
        .post(table + "/leave")
        .has("/status", "waiting")
        .has("/seats/1/playerId", "null")
        .has("/seats/2/playerId", "null");
    host.post(table + "/leave").has("/status", "aborted");
    friend.post(table + "/join").isProblem(409, "game_over");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'position': 'd1 / c1e1 / e1 e9 / 9 8 / 1'     | 422 | illegal_position | no path
          'position': 'a1 / a1 / e1 e9 / 9 9 / 1'       | 422 | illegal_position | crosses
          'position': ' / / e5 e5 / 10 10 / 1'          | 422 | illegal_position | Two pawns
          'position': ' / / e9 e2 / 10 10 / 2'          | 422 | illegal_position | already over
          'position': 'e1 e9'                           | 400 | bad_notation     | five fields
          'size': 7, 'players': 4                       | 400 | unknown_setup    | size 7
          'seat': 2                                     | 400 | bad_request      | seat
          'level': 2                                    | 400 | bad_request      | level
          'clock': {'initialSeconds': 4}                | 400 | bad_request      | initialSeconds
          """)
  void aChoiceThatCannotBeIsRefusedWithItsCause(
      String choice, int status, String code, String cause) {
    Http host = otherServices.guest().http();

    host.post("/games", "{'opponent': 'friend', " + choice + "}").isProblem(status, code, cause);
    host.get("/games/current").has("/items", "[]");
  }

  @Test
  void onOneDeviceTheCallerPlaysEverySeatAndResignsForTheMover() {
    SeatedGame game = solo("{'opponent': 'local', 'mode': 'center', 'size': 7}").play("d2 d6 d3");

    game.act(0, "resign").has("/winner", 0).has("/seats/0/goal", "center");
  }

  @Test
  void aRematchStartsFromTheSamePositionWithRotatedSeats() {
    SeatedGame game = table(3, "'position': 'a1 / / e2 a5 e9 / 5 6 6 / 1',").play("e3 b5 e8");
    game.act(0, "rematch").isProblem(409, "game_not_over");
    pass(Duration.ofSeconds(5));
    game.act(0, "resign");
    game.act(1, "resign");

    game.act(0, "rematch").has("/rematchOffers", "[0]");
    game.seat(0).delete(game.path() + "/rematch").has("/rematchDeclinedBy", "null");
    game.act(0, "rematch");
    game.seat(1)
        .delete(game.path() + "/rematch")
        .has("/rematchOffers", "[]")
        .has("/rematchDeclinedBy", 1);
    Race.of(3, seat -> game.act(seat, "rematch").is(200));

    Http.anonymous()
        .get("/games/" + game.get().text("/rematchGameId"))
        .has("/position", "a1 /  / e2 a5 e9 / 5 6 6 / 1")
        .has("/seats/0/clockMs", 180_000)
        .has("/seats/0/playerId", game.seats().get(1).id())
        .has("/seats/2/playerId", game.seats().get(0).id());
    assertThat(game.seat(0).get("/games/current").items("/id")).hasSize(1);
  }

  @Test
  void theRematchOfARatedGameIsUnrated() {
    SeatedGame game = ratedGame();
    game.act(0, "resign");
    game.act(0, "rematch");

    Http.anonymous()
        .get("/games/" + game.act(1, "rematch").text("/rematchGameId"))
        .has("/rated", false);
  }

  @Test
  void guessingCodesIsLimited() {
    User guesser = otherServices.guest();
    for (int guess = 0; guess < GameLimit.WRONG_CODES_BY_PLAYER.rate().count(); guess++) {
      guesser.http().get("/tables/22222222").isProblem(404, "not_found");
    }

    guesser.http().get("/tables/22222222").isProblem(429, "rate_limited", "codes");
  }

  @Test
  void openGamesAreLimited() {
    Http host = otherServices.guest().http();
    for (int game = 0; game < OpenGameLimits.MAX_OTHERS; game++) {
      host.post("/games", FRIEND).is(201);
    }

    host.post("/games", FRIEND).isProblem(429, "too_many_games");
  }

  @Test
  void theWallsOfAChosenPositionNeedNotAddUp() {
    for (String position : List.of(" /  / e1 e9 / 3 0 / 1", "a3c3 /  / e1 e9 / 10 10 / 1")) {
      solo("{'opponent': 'bot', 'seat': 0, 'position': '" + position + "'}")
          .get()
          .has("/startPosition", position);
    }
  }
}
