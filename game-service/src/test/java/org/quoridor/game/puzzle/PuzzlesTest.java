package org.quoridor.game.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.ShippedPuzzles;
import org.quoridor.engine.puzzle.Theme;
import org.quoridor.game.GameServiceTest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class PuzzlesTest extends GameServiceTest {
  private static final Puzzle LONG =
      ShippedPuzzles.load().stream()
          .filter(puzzle -> puzzle.solution().size() == 3)
          .findFirst()
          .orElseThrow();
  private static final Move WRONG =
      LONG.position().legalMoves().stream()
          .filter(move -> !move.equals(LONG.solution().get(0)))
          .findFirst()
          .orElseThrow();
  private static final String PATH = "/puzzles/" + LONG.id();

  private static Answer attempt(Http solver, Object... moves) {
    return solver.post(
        PATH + "/attempts",
        "{'moves': [%s]}"
            .formatted(
                Stream.of(moves).map(move -> "'" + move + "'").collect(Collectors.joining(","))));
  }

  private static Answer solve(Http solver) {
    return attempt(solver, LONG.solution().get(0), LONG.solution().get(2));
  }

  @Test
  void theSolutionIsSentOnlyWhenTheAttemptEnds() {
    Http nobody = Http.anonymous();
    assertThat(nobody.get(PATH).has("/position", LONG.position()).json().has("solution")).isFalse();
    attempt(nobody).has("/status", "continue").has("/reply", "null").has("/solution", "null");
    attempt(nobody, LONG.solution().get(0).toString().toUpperCase(Locale.ROOT))
        .has("/status", "continue")
        .has("/reply", LONG.solution().get(1))
        .has("/solution", "null");
    solve(nobody)
        .has("/status", "solved")
        .has("/solution/2", LONG.solution().get(2))
        .has("/ratingChange", "null");
    attempt(nobody, WRONG).has("/status", "failed").has("/solution/0", LONG.solution().get(0));
    nobody.post(PATH + "/attempts", "{'giveUp': true}").has("/status", "failed");
    nobody.get("/puzzles/none").isProblem(404, "not_found");
  }

  @Test
  void onlyAFirstAttemptCountsAndAnIllegalMoveIsNone() {
    Http solver = otherServices.player().http();
    int attempts = solver.get(PATH).json().get("attempts").asInt();
    attempt(solver, "i9h").isProblem(422, "off_board");
    int change = attempt(solver, WRONG).json().get("ratingChange").asInt();
    solve(solver).has("/status", "solved").has("/ratingChange", "null");

    assertThat(change).isNegative();
    solver.get("/puzzles/me").has("/rating", 1200 + change).has("/attempts", 1).has("/solved", 0);
    solver.get(PATH).has("/attempts", attempts + 1);
  }

  @Test
  void aDoubleClickCountsOnceAndAGuestDoesNotMoveThePuzzlesRating() {
    Http guest = otherServices.guest().http();
    String rating = guest.get(PATH).text("/rating");
    assertThat(
            IntStream.range(0, 4)
                .mapToObj(unused -> CompletableFuture.supplyAsync(() -> solve(guest).is(200)))
                .toList()
                .stream()
                .map(answer -> answer.join().json().get("ratingChange").asInt()))
        .filteredOn(change -> change > 0)
        .hasSize(1);
    guest.get("/puzzles/me").has("/solved", 1);
    guest.get(PATH).has("/rating", rating);
  }

  @Test
  void theNextPuzzleIsNearTheSolversRatingAndUntriedAndErasureForgetsThem() {
    User user = otherServices.player();
    solve(user.http());
    for (int rating : List.of(950, 1700)) {
      sql.run("update puzzle_solvers set rating = ? where player_id = ?", rating, user.id());
      assertThat(user.http().get("/puzzles/next").json().get("rating").asInt())
          .isBetween(rating - 200, rating + 200);
    }
    sql.run(
        "insert into puzzle_attempts select ?, id, true from puzzles on conflict do nothing",
        user.id());
    user.http().get("/puzzles/next").is(200);
    sql.run(
        "delete from puzzle_attempts where player_id = ? and puzzle_id = ?", user.id(), LONG.id());
    user.http().get("/puzzles/next").has("/id", LONG.id());

    events.deliver(new Event.PlayerChanged(user.withStatus(Player.Status.ERASED)));
    assertThat(
            sql.exists(
                "select from puzzle_attempts where player_id = ? union all select from"
                    + " puzzle_solvers where player_id = ?",
                user.id(),
                user.id()))
        .isFalse();
  }

  @Test
  void theDailyPuzzleIsTheSameForAllUntilTheNextDay() {
    String today = Http.anonymous().get("/puzzles/daily").is(200).text("/id");
    otherServices.player().http().get("/puzzles/daily").has("/id", today);
    pass(Duration.ofDays(1));
    assertThat(Http.anonymous().get("/puzzles/daily").is(200).text("/id")).isNotEqualTo(today);
  }

  /** The first game of Glickman's example of Glicko, worked out by his formulas. */
  @Test
  void aResultMovesARatingAsGlickoDoes() {
    PuzzleRating after = new PuzzleRating(1500, 200).after(new PuzzleRating(1400, 30), true);
    assertThat(after.value()).isCloseTo(1563.4, within(0.1));
    assertThat(after.deviation()).isCloseTo(175.2, within(0.1));
  }

  @Test
  void aWrongMoveIsRefutedUpToTheOpponentsGoal() {
    Position end = LONG.position().play(WRONG).orElseThrow();
    for (JsonNode move : attempt(Http.anonymous(), WRONG).json().get("refutation")) {
      end = end.play(MoveNotation.parse(move.asText()).orElseThrow()).orElseThrow();
    }

    assertThat(end.winner()).hasValue(1 - LONG.position().turn());
    solve(Http.anonymous()).has("/refutation", "[]");
  }

  @Test
  void theEngineCallsNoLosingMoveOfAPuzzleGood() {
    Http user = otherServices.player().http();
    Puzzle puzzle =
        ShippedPuzzles.load().stream()
            .filter(it -> it.id().equals("9248c0e08eec"))
            .findFirst()
            .orElseThrow();

    Answer advice =
        user.post(
            "/analysis/best-move",
            "{'position': '%s', 'lines': 2, 'timeMs': 1}".formatted(puzzle.position()));

    advice.has("/move", puzzle.solution().get(0)).has("/score", "30.0");
    assertThat(advice.json().get("lines").findValuesAsText("score").stream().skip(1))
        .allMatch("-30.0"::equals);
  }

  @Test
  void aFailedPuzzleComesBackUntilItIsSolvedAndThenStaysSolved() {
    Http solver = otherServices.player().http();
    solver.get("/puzzles/next?failed=true").isProblem(404, "not_found");
    attempt(solver, WRONG);
    solver.get("/puzzles/me").has("/toRetry", 1);
    solver.get("/puzzles/next?failed=true").has("/id", LONG.id()).has("/solvedWith", "null");

    solve(solver);
    attempt(solver, WRONG);

    solver.get("/puzzles/me").has("/toRetry", 0).has("/solved", 0);
    solver.get(PATH).has("/solvedWith/0", LONG.solution().get(0));
    Http.anonymous().get(PATH).has("/solvedWith", "null");
    Http.anonymous().get("/puzzles/next?failed=true").is(401);
  }

  @Test
  void failedPuzzlesComeBackInTurn() {
    Http solver = otherServices.player().http();
    List<String> ids = ShippedPuzzles.load().stream().limit(3).map(Puzzle::id).toList();
    ids.forEach(id -> giveUp(solver, id));

    for (int turn = 0; turn < 6; turn++) {
      solver.get("/puzzles/next?failed=true").has("/id", ids.get(turn % 3));
      giveUp(solver, ids.get(turn % 3));
    }
  }

  private void giveUp(Http solver, String id) {
    pass(Duration.ofSeconds(1));
    solver.post("/puzzles/" + id + "/attempts", "{'giveUp': true}").is(200);
  }

  @Inject PuzzleRepository puzzles;

  @Test
  void theNextPuzzleHasTheThemeAndDifficultyAskedForAlsoIfItWasStoredWithoutThemes() {
    Http nobody = Http.anonymous();
    nobody.get(PATH).is(200);
    sql.run("update puzzles set themes = null");
    assertThat(puzzles.fillInThemes() + puzzles.fillInThemes())
        .isGreaterThanOrEqualTo(ShippedPuzzles.load().size());

    for (Theme theme : Theme.values()) {
      assertThat(nobody.get("/puzzles/next?theme=" + theme).json().get("themes"))
          .map(JsonNode::asText)
          .contains(WireFormat.of(theme));
    }
    assertThat(nobody.get("/puzzles/next?difficulty=easier").json().get("rating").asInt())
        .isBetween(700, 1100);
    assertThat(nobody.get("/puzzles/next?difficulty=harder").json().get("rating").asInt())
        .isBetween(1300, 1700);
    nobody.get("/puzzles/next?theme=fork").isProblem(400, "bad_request");
  }
}
