package org.quoridor.game.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.User;

@QuarkusTest
class TournamentGameTest extends GameServiceTest {
  private final UUID tournament = UUID.randomUUID();

  private UUID pair(List<User> players, boolean rated, boolean unlisted) {
    UUID id = UUID.randomUUID();
    events.deliver(
        new Event.GameProposed(
            id,
            Source.TOURNAMENT,
            SetupKey.STANDARD,
            rated,
            players.stream().map(User::player).toList(),
            clock.now(),
            ClockSpec.DEFAULT,
            null,
            tournament,
            unlisted,
            null));
    return id;
  }

  private SeatedGame game(boolean rated, boolean unlisted) {
    List<User> players = players(2);
    return new SeatedGame(pair(players, rated, unlisted), players);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void abortingOrMissingTheFirstMoveLosesWithoutARatingChange(boolean aborts) {
    SeatedGame game = game(true, false).play("e2");
    if (aborts) {
      game.act(1, "abort").is(200);
    } else {
      passAndJudge(Duration.ofSeconds(31));
    }

    game.get()
        .has("/kind", "tournament")
        .has("/tournamentId", tournament)
        .has("/winner", 0)
        .has("/reason", "no_show")
        .has("/endedBy", 1);
    assertThat(endings(game)).extracting("rated", "winner").containsExactly(tuple(false, 0));
  }

  @Test
  void aGameThatIsPlayedIsRated() {
    SeatedGame game = game(true, false).play("e2 e8");
    game.act(0, "resign").is(200);

    assertThat(endings(game)).extracting("rated", "winner").containsExactly(tuple(true, 1));
  }

  @Test
  void anUnratedOneHasNoTakebacksOrEngineAndKeepsAPrivateTournamentsId() {
    SeatedGame game = game(false, true).play("e2 e8");

    game.act(0, "takeback").isProblem(409, "wrong_state", "tournament");
    game.seat(0)
        .post("/analysis/best-move", "{'moves': 'e2 e8'}")
        .isProblem(403, "engine_help_refused");
    game.get().has("/tournamentId", "null");
    game.seat(1).get(game.path()).has("/tournamentId", tournament);
  }

  @Test
  void aPlayerInAnyTimedGameAgainstAPersonGetsNoSecond() {
    User atTable = table(2, "'clock': {'initialSeconds': 600},").play("e2 e8").seats().get(0);
    User inQueueGame = ratedGame().seats().get(0);
    pass(Duration.ofSeconds(20));
    UUID id = pair(List.of(atTable, inQueueGame), false, false);

    assertThat(
            events.sentTo(
                "matchmaking", Event.MatchRefused.class, event -> event.gameId().equals(id)))
        .singleElement()
        .extracting(Event.MatchRefused::unavailable)
        .isEqualTo(List.of(atTable.id(), inQueueGame.id()));
  }

  @Test
  void tournamentsAreToldToWaitWhileResultsAreNotDelivered() {
    String path = "/internal/v1/play-status";
    pass(Duration.ofSeconds(6));
    sql.run("delete from events.deliveries where subscriber = 'matchmaking'");
    assertThat(RestAssured.get(path).jsonPath().getBoolean("playable")).isTrue();
    game(false, false);
    pass(Duration.ofSeconds(11));

    assertThat(RestAssured.get(path).jsonPath().getBoolean("playable")).isFalse();
  }

  @Test
  void aBotsGameIsRatedOnlyAgainstAnotherBot() {
    List<User> mixed = List.of(otherServices.bot(), otherServices.player());
    SeatedGame game = new SeatedGame(pair(mixed, true, false), mixed).play("e2 e8");
    game.get()
        .has("/rated", false)
        .has("/seats/0/bot", true)
        .has("/seats/0/botLevel", "null")
        .has("/seats/1/bot", false);
    game.act(0, "resign").is(200);
    game.seat(1)
        .post(game.path() + "/rematch", "{'rated': true}")
        .isProblem(422, "not_ratable", "bot");

    List<User> bots = List.of(otherServices.bot(), otherServices.bot());
    new SeatedGame(pair(bots, true, false), bots).get().has("/rated", true);
  }
}
