package org.quoridor.game.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class LearningTest extends GameServiceTest {
  private static final String BLUNDER =
      "{'position': ' / / e8 d2 / 10 10 / 1', 'moves': 'e7 d1'%s}";

  private static String reviewed(Http player, String request) {
    String id = player.post("/games/import", request).is(201).text("/id");
    eventually()
        .until(
            () -> Http.anonymous().get("/games/" + id + "/review").text("/status").equals("ready"));
    return id;
  }

  @Test
  void anyoneCanTryAnExerciseAndAWrongMoveIsCountedOrPlayedOut() {
    Http nobody = Http.anonymous();
    nobody
        .get("/learning/exercises")
        .has("/exercises/3/id", "jumps-1")
        .has("/exercises/3/solution", "e6")
        .has("/exercises/3/completed", false);
    nobody
        .post("/learning/exercises/jumps-1/attempts", "{'move': ' E۶'}")
        .has("/move", "e6")
        .has("/achieved", true)
        .has("/after/path", 3);
    nobody
        .post("/learning/exercises/jumps-1/attempts", "{'move': 'e3'}")
        .has("/achieved", false)
        .has("/after/path", 6);
    nobody
        .post("/learning/exercises/keep_last_walls-1/attempts", "{'move': 'e8'}")
        .has("/achieved", false)
        .has("/line/0", "a1");
    nobody
        .post("/learning/exercises/path_rule-1/attempts", "{'move': 'd3h'}")
        .isProblem(422, "wall_blocks_path");
    nobody.post("/learning/exercises/none/attempts", "{'move': 'e2'}").isProblem(404, "not_found");
  }

  @Test
  void progressIsKeptUntilTheAccountIsErased() {
    User user = otherServices.player();
    user.http().post("/learning/progress", "{'completed': ['steps-1', 'steps-1']}").is(204);
    user.http().post("/learning/progress", "{'completed': ['steps-1']}").is(204);
    user.http()
        .post("/learning/progress", "{'completed': ['steps-2', 'steps-9']}")
        .isProblem(400, "bad_request");
    user.http()
        .get("/learning/exercises")
        .has("/exercises/0/completed", true)
        .has("/exercises/1/completed", false);

    events.deliver(new Event.PlayerChanged(user.withStatus(Player.Status.ERASED)));

    assertThat(sql.exists("select from completed_exercises where player_id = ?", user.id()))
        .isFalse();
    Http.anonymous().get("/learning/players/" + user.id()).isProblem(404, "not_found");
  }

  @Test
  void theLimitOnMarkedMistakesDropsTheOldestAndNoLesson() {
    User user = otherServices.player();
    String newest = UUID.randomUUID() + ":1";
    sql.run(
        "insert into completed_exercises select ?, case n when 0 then 'steps-1' else 'old:' || n"
            + " end, '2020-01-01' from generate_series(0, ?) n",
        user.id(),
        ProgressRepository.MAX_MISTAKES);

    user.http().post("/learning/progress", "{'completed': ['" + newest + "']}").is(204);

    assertThat(progress.of(user.id()))
        .hasSize(ProgressRepository.MAX_MISTAKES + 1)
        .contains("steps-1", newest);
  }

  @Inject ProgressRepository progress;

  @Test
  void aReviewExplainsEachMistakeAlsoIfItWasStoredWithoutExplanations() {
    String id = reviewed(otherServices.player().http(), BLUNDER.formatted(""));
    String path = "/games/" + id + "/review";
    Http.anonymous()
        .get(path)
        .has("/moves/0/explanation/kind", "missed_win")
        .has("/moves/0/explanation/before/path", 1)
        .has("/moves/0/explanation/played/after/path", 2)
        .has("/moves/0/explanation/best/after/path", 0)
        .has("/moves/1/explanation", "null");

    sql.run(
        "update reviews set moves[1] = (moves[1]::jsonb - 'explanation')::text where game_id ="
            + " ?::uuid",
        id);

    Http.anonymous()
        .get(path)
        .has("/moves/0/explanation/kind", "missed_win")
        .has("/moves/0/explanation/tip", "count_paths");
  }

  @Test
  void whoeverIsToMoveInASetUpPositionMovesFirst() {
    Http player = otherServices.player().http();
    reviewed(player, "{'position': '/ / e8 d2 / 0 0 / 2', 'moves': 'd3 e9', 'seat': 1}");

    player.get("/learning/patterns").has("/seats/0/games", 1).has("/seats/1/games", 0);
  }

  @Test
  void patternsCountOnlyTheCallersOwnSeatAndAMistakeComesBackUntilItIsBettered() {
    Http player = otherServices.player().http();
    player.get("/learning/patterns").has("/games", "[]").has("/mistakesLeft", 0);
    reviewed(player, BLUNDER.formatted(""));
    reviewed(player, BLUNDER.formatted(", 'seat': 1"));
    pass(Duration.ofMinutes(1));
    String lost = reviewed(player, BLUNDER.formatted(", 'seat': 0"));

    player
        .get("/learning/patterns")
        .has("/games/0/accuracy", 100)
        .has("/games/1/accuracy", 0)
        .has("/tips/0/tip", "count_paths")
        .has("/tips/0/count", 1)
        .has("/seats/0/games", 1)
        .has("/seats/0/wins", 0)
        .has("/seats/1/wins", 1)
        .has("/mistakesLeft", 1)
        .has("/mistakes/0/id", lost + ":1")
        .has("/mistakes/0/position", " /  / e8 d2 / 10 10 / 1")
        .has("/mistakes/0/played/best", "e9");

    player.post("/learning/progress", "{'completed': ['" + lost + ":1']}").is(204);
    player.get("/learning/patterns").has("/mistakes", "[]").has("/tips/0/count", 1);
  }

  @Test
  void patternsAreEngineHelpSoARatedGameShutsThem() {
    ratedGame().seat(0).get("/learning/patterns").isProblem(403, "engine_help_refused");
  }

  @Test
  void aLevelIsBeatenOnlyFromTheUsualStart() {
    SeatedGame easy =
        solo("{'opponent': 'bot', 'level': 6, 'seat': 0, 'position': ' / / e8 a8 / 0 0 / 1'}")
            .play("e9");
    User user = easy.seats().get(0);
    String path = "/learning/players/" + user.id();
    Http.anonymous().get(path).has("/levelsBeaten", "[]").has("/puzzleRating", "null");

    sql.run(
        "update games set start_position = ? where id = ?",
        Position.start(Setup.STANDARD).toString(),
        easy.id());
    user.http()
        .post(
            "/puzzles/" + user.http().get("/puzzles/next").text("/id") + "/attempts",
            "{'giveUp': true}")
        .is(200);

    Http.anonymous()
        .get(path)
        .has("/levelsBeaten", "[6]")
        .has("/puzzleRating", user.http().get("/puzzles/me").text("/rating"));
    sql.run("update games set start_position = ' /  / e8 a8 / 0 0 / 1' where id = ?", easy.id());
  }
}
