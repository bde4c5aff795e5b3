package org.quoridor.game.analysis;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.User;

@QuarkusTest
class EngineHelpTest extends GameServiceTest {
  private static final String REFUSED = "engine_help_refused";

  private static String path(Answer game) {
    return "/games/" + game.is(201).text("/id");
  }

  @Test
  void aRatedGameClosesEveryRouteToTheEngineUntilItEnds() {
    List<User> users = players(2);
    Http own = users.get(0).http();
    String bot = "{'opponent': 'bot', 'level': 1, 'seat': 0, 'clock': null}";
    String untimed = path(own.post("/games", bot));
    String timed = path(own.post("/games", "{'opponent': 'bot', 'level': 1, 'seat': 0}"));
    String table = path(own.post("/games", "{'opponent': 'friend'}"));
    String finished = path(own.post("/games", bot));
    own.post(finished + "/resign").is(200);
    own.get(finished + "/review").is(200);

    SeatedGame rated = queueGame(SetupKey.STANDARD, users);

    own.get(timed).has("/status", "aborted");
    own.post("/games", bot).isProblem(403, REFUSED);
    own.post(untimed + "/moves", "{'move': 'e2', 'ply': 0}").isProblem(403, REFUSED);
    own.post(table + "/bots", "{}").isProblem(403, REFUSED);
    own.post(finished + "/rematch").isProblem(403, REFUSED);
    own.get(finished + "/review").isProblem(403, REFUSED);
    own.post("/games", "{'opponent': 'local'}").is(201);
    String copy = path(own.post("/games/import", "{'moves': 'e2 e8'}"));
    Http.anonymous().get(copy + "/review").isProblem(403, REFUSED);

    rated.act(0, "resign").is(200);
    Http.anonymous().get(copy + "/review").is(200);
    own.post(untimed + "/moves", "{'move': 'e2', 'ply': 0}").is(200);
  }

  private static Answer ask(Http player, String moves) {
    return player.post("/analysis/best-move", "{'moves': '%s', 'level': 1}".formatted(moves));
  }

  @Test
  void aDailyGameClosesOnlyThePositionsNearItsOwn() {
    String played = "e2 e8 c3h f6h e3 e7 a1v h8v";
    SeatedGame game = dailyGame(players(2)).play("e2 e8 c3h f6h e3");
    Http own = game.seat(0);
    ask(own, "e2 e8 c3h f6h e3").is(200);
    game.play("e7 a1v h8v");

    for (String near :
        List.of(
            played,
            "e2 e8 c3h f6h e3 e7",
            played + " e4 a7h f4 a5h g4 d7",
            "e2 e8 f3h c6h e3 e7 h1v a8v")) {
      ask(own, near).isProblem(403, REFUSED, "daily").has("/rule", "daily");
    }
    for (String far :
        List.of(
            "e2 e8 c3h f6h e3",
            played + " e4 a7h f4 a5h g4 d7 g3",
            "e2 e8 d3h f6h e3 e7 a1v h8v",
            "")) {
      ask(own, far).is(200);
    }
    ask(otherServices.player().http(), played).is(200);
    own.post("/analysis/last-move", "{'moves': '" + played + " e4'}").isProblem(403, REFUSED);
    own.post("/analysis/position", "{'moves': '" + played + "'}").is(200);
    own.post("/games", "{'opponent': 'bot', 'position': '" + game.get().text("/position") + "'}")
        .isProblem(403, REFUSED);
    own.post(
            path(own.post("/games", "{'opponent': 'bot', 'level': 1, 'seat': 0}")) + "/moves",
            "{'move': 'e2'}")
        .is(200);
    String copy = path(own.post("/games/import", "{'moves': '" + played + " e4'}"));
    Http.anonymous().get(copy + "/review").isProblem(403, REFUSED);
    own.get(path(own.post("/games/import", "{'moves': 'e2 e8'}")) + "/review").is(200);

    game.act(0, "resign").is(200);
    ask(own, played).is(200);
  }
}
