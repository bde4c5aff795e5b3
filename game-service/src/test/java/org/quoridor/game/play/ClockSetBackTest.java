package org.quoridor.game.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class ClockSetBackTest extends GameServiceTest {
  private static final Duration STEP = Duration.ofMinutes(5);

  /** Other tests' rows must not lie in the future. */
  @AfterEach
  void catchUp() {
    pass(STEP);
  }

  @Test
  void clocksPauseBrieflyWithAnAnnouncementAndThenRunOn() {
    SeatedGame game = ratedGame().play("e2 e8");
    pass(Duration.ofSeconds(10));
    jobs.step("pauses");
    try (StreamClient watcher = StreamClient.events(Http.anonymous(), game.path())) {
      watcher.next("snapshot");

      clock.stepBack(STEP);

      game.get().has("/seats/0/clockMs", 170_000);
      playClock.beat();
      jobs.step("pauses");
      assertThat(watcher.next("paused").at("/clocksMs/0").asInt()).isEqualTo(170_000);
      for (int second = 0; second < 6; second++) {
        clock.advance(Duration.ofSeconds(1));
        playClock.beat();
      }
      jobs.step("pauses");
      watcher.next("resumed");
      game.move(0, "e3").has("/seats/0/clockMs", 169_000);
      pass(Duration.ofSeconds(4));
      watcher.skipTo("ping");
    }
  }

  @Test
  void theLastReportOfADeadReplicaHoldsUpNoFlag() {
    SeatedGame game = ratedGame().play("e2 e8");
    sql.run(
        "insert into pending_moves values (gen_random_uuid(), ?, ?, '{}', '{}')",
        clock.now().plus(STEP),
        playClock.estimate().instant().toEpochMilli());

    passAndJudge(Duration.ofSeconds(181));

    game.get().has("/reason", "timeout");
    sql.run("delete from pending_moves where reported_at > ?", clock.now());
  }
}
