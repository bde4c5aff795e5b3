package org.quoridor.game.history;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.SetupKey;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

@QuarkusTest
class HighlightsTest extends GameServiceTest {
  private SeatedGame start() {
    pass(Duration.ofSeconds(1));
    return queueGame(
        new SetupKey("classic", 9, 2), List.of(otherServices.player(), otherServices.player()));
  }

  @Test
  void theLastGameToEndIsTheFirstResultAndEachGameIsCounted() {
    SeatedGame longer = start();
    SeatedGame shorter = start();
    for (SeatedGame game : List.of(shorter, longer)) {
      game.play("e2 e8");
      pass(Duration.ofSeconds(1));
      game.seat(0).post(game.path() + "/resign").is(200);
    }
    Answer before = Http.anonymous().get("/games/highlights");
    before
        .has("/recent/0/id", longer.id())
        .has("/recent/1/id", shorter.id())
        .has("/recent/0/position", " /  / e2 e8 / 10 10 / 1");

    start();
    Answer after = Http.anonymous().get("/games/highlights").has("/playing/0/status", "playing");
    after.has("/gamesThisWeek", Integer.parseInt(before.text("/gamesThisWeek")) + 1);
  }
}
