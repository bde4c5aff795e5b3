package org.quoridor.game.fairplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.TestTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Symmetry;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.db.Retention;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class AnalysisTest extends GameServiceTest {
  private static final String OPENING = "e2 e8 e3 e7 e4 e6 d3h d6h";

  private static final String WITH_A_PUZZLE =
      "e2 e8 e3 e7 c2h d7h e2h f7 h3h f7h f4h f6 e4 e6 e5 e4 f3v e6 g2h g4v d5 c5h e5h d8v e5 b4v"
          + " a5h f6 d6v g6 f5 f8h g7v h5v g5 f5 g6 e5 h6 g6h";

  @Inject AnalysisJobRepository queue;
  @Inject Retention retention;

  private void rate(SeatedGame game) {
    events.deliver(
        new Event.GameRated(
            game.id(),
            game.seats().stream()
                .map(user -> new Event.GameRated.Change(user.id(), 1500, 1500))
                .toList(),
            false,
            clock.now(),
            null,
            RatingCategory.LIVE));
  }

  private Event.GameAnalysed analysisOf(SeatedGame game) {
    return eventually()
        .until(
            () ->
                events.sentTo(
                    "rating", Event.GameAnalysed.class, event -> event.gameId().equals(game.id())),
            found -> !found.isEmpty())
        .get(0);
  }

  @Test
  void aRatedGameIsAnalysedWithItsTimesAndTheRequestsThatAnyoneMadeForIt() {
    SeatedGame game = ratedGame().play(OPENING);
    User helper = otherServices.guest();
    for (int turn = 0; turn < 2; turn++) {
      pass(Duration.ofSeconds(5));
      game.play(
          helper
              .http()
              .post(
                  "/analysis/best-move",
                  "{'position': '%s', 'level': 4}".formatted(game.get().text("/position")))
              .is(200)
              .text("/move"));
      game.play(turn == 0 ? "a1v" : "h1v");
    }
    game.act(1, "resign").is(200);
    clock.advance(Duration.ofSeconds(1));
    helper
        .http()
        .post(
            "/analysis/best-move",
            "{'moves': '%s', 'level': 1}"
                .formatted(
                    String.join(
                        " ",
                        game.get()
                            .json()
                            .get("moves")
                            .valueStream()
                            .limit(9)
                            .map(JsonNode::asText)
                            .toList())))
        .is(200);
    rate(game);

    List<Event.GameAnalysed.SeatAnalysis> seats = analysisOf(game).seats();
    assertThat(seats)
        .extracting("playerId", "asked", "followed", "askedBy")
        .containsExactly(
            tuple(game.seats().get(0).id(), 2, 2, List.of(helper.id())),
            tuple(game.seats().get(1).id(), 0, 0, List.of()));
    MoveTally helped = seats.get(0).play().easy().plus(seats.get(0).play().hard());
    MoveTally careless = seats.get(1).play().easy().plus(seats.get(1).play().hard());
    assertThat(helped.moves()).isEqualTo(3);
    assertThat(helped.millis()).isGreaterThanOrEqualTo(10_000);
    assertThat(careless.agreed()).isZero();
    DeepTally deep = seats.get(1).play().deep();
    assertThat(deep.equal() + deep.slips() + deep.mistakes()).isEqualTo(careless.moves());
    assertThat(careless.loss()).isGreaterThan(helped.loss());
  }

  @ParameterizedTest
  @CsvSource({
    "e2 e8, 1, true",
    "e2 d9 e3 e9 e4 d9 e5 e9 a1v d9 e6 e9, 1, false",
    "e2 d9 e3 e9 e4 d9 e5 e9 a1v d9 e6 e9, 0, true"
  })
  void aResignationCountsAsThrownUnlessTheLoserIsBehind(String moves, int loser, boolean thrown) {
    SeatedGame game = ratedGame().play(moves);
    game.act(loser, "resign").is(200);
    rate(game);

    assertThat(analysisOf(game).thrown()).isEqualTo(thrown);
  }

  @Test
  void aGameThatADeadReplicaHadLeasedIsTakenUpAndAnUnknownOneIsDropped() {
    SeatedGame game = ratedGame().play(ONE_FROM_THE_GOAL + " e9");
    sql.run(
        "insert into analysis_jobs values (?, 0, ?, ?)",
        game.id(),
        clock.now(),
        clock.now().plusSeconds(60));
    events.deliver(new Event.AnalysisRequested(List.of(game.id(), UUID.randomUUID()), true));
    eventually().until(() -> sql.number("select count(*) from analysis_jobs") == 1);
    assertThat(sql.number("select priority from analysis_jobs")).isEqualTo(2);
    pass(Duration.ofSeconds(61));

    assertThat(analysisOf(game).thrown()).isTrue();
  }

  @Test
  @TestTransaction
  void reportedPlayersGamesGoFirstAndAreTheOnlyOnesOnABusyMachine() {
    UUID watched = UUID.randomUUID();
    UUID reported = UUID.randomUUID();
    queue.on(new Event.AnalysisRequested(List.of(reported), true));
    clock.advance(Duration.ofSeconds(1));
    queue.on(new Event.AnalysisRequested(List.of(watched, reported), false));

    assertThat(queue.claim(AnalysisJobRepository.Urgency.ROUTINE))
        .contains(new AnalysisJobRepository.Job(reported, AnalysisJobRepository.Urgency.REPORTED));
    assertThat(queue.claim(AnalysisJobRepository.Urgency.REPORTED)).isEmpty();
    assertThat(queue.claim(AnalysisJobRepository.Urgency.ROUTINE))
        .map(AnalysisJobRepository.Job::game)
        .contains(watched);
  }

  @Test
  void aGameOfBotsIsSearchedForAPuzzleButNotForEngineUse() {
    SeatedGame game =
        queueGame(SetupKey.STANDARD, List.of(otherServices.bot(), otherServices.bot()))
            .play(WITH_A_PUZZLE);
    game.act(0, "resign").is(200);
    rate(game);

    String id =
        eventually()
            .until(
                () ->
                    sql
                        .list("select id from puzzles where game_id = ?", String.class, game.id())
                        .stream()
                        .findFirst(),
                Optional::isPresent)
            .orElseThrow();
    Http.anonymous()
        .post("/puzzles/" + id + "/attempts", "{'giveUp': true}")
        .has("/gameId", game.id());
    assertThat(
            events.sentTo(
                "rating", Event.GameAnalysed.class, event -> event.gameId().equals(game.id())))
        .isEmpty();
  }

  @Test
  void aMirroredPositionASecondLineAndABotGameFromThePositionAreRequestsToo() {
    SeatedGame game = ratedGame().play("e2 e8 e3 e7 e4 e6 c3h f6h");
    User helper = otherServices.guest();
    Function<Symmetry, Position> image =
        symmetry ->
            symmetry.of(
                PositionNotation.parse(Setup.STANDARD, game.get().text("/position")).orElseThrow());
    String second =
        helper
            .http()
            .post(
                "/analysis/best-move",
                "{'position': '%s', 'level': 4, 'lines': 2}"
                    .formatted(image.apply(Symmetry.MIRRORED)))
            .text("/lines/1/move");
    game.play(Symmetry.MIRRORED.of(MoveNotation.parse(second).orElseThrow()).toString());
    String bots =
        "/games/"
            + helper
                .http()
                .post(
                    "/games",
                    "{'opponent': 'bot', 'level': 4, 'seat': 0, 'position': '%s'}"
                        .formatted(image.apply(Symmetry.SAME)))
                .is(201)
                .text("/id");
    game.play(
        eventually()
            .until(() -> helper.http().get(bots), found -> found.text("/ply").equals("1"))
            .text("/moves/0"));
    game.act(0, "resign").is(200);

    rate(game);

    assertThat(analysisOf(game).seats()).extracting("asked", "followed").containsOnly(tuple(1, 1));
  }

  @Test
  void aDailyGameIsAnalysedWithRequestsOfWeeksAgoButNotWithItsPlayersOwnAndATimeoutIsNotThrown() {
    SeatedGame game = dailyGame(players(2)).play(OPENING);
    String request = "{'position': '%s', 'level': 4}".formatted(game.get().text("/position"));
    User helper = otherServices.guest();
    game.play(helper.http().post("/analysis/best-move", request).is(200).text("/move"));
    for (String move : List.of("a1v", "h1v", "a7v")) {
      pass(Duration.ofDays(3));
      game.play(move);
    }
    game.seat(0).post("/analysis/best-move", request).is(200);
    passAndJudge(Duration.ofDays(9));
    retention.deleteExpired();

    rate(game);

    assertThat(analysisOf(game).thrown()).isFalse();
    assertThat(analysisOf(game).seats().get(0))
        .extracting("asked", "followed", "askedBy")
        .containsExactly(1, 1, List.of(helper.id()));
  }

  @Test
  void theDetectorIsGivenNoMovesFromTheSmallBoard() {
    SeatedGame game = queueGame(SetupKey.SMALL, players(2)).play("d2 d6 d3 d5 a1h a5h c1h c5h");
    game.act(0, "resign").is(200);

    rate(game);

    assertThat(analysisOf(game).seats()).extracting("play").containsOnly(PlayTally.NONE);
  }
}
