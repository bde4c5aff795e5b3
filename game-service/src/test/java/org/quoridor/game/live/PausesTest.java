package org.quoridor.game.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.game.GameServiceTest;
import org.quoridor.game.SeatedGame;
import org.quoridor.platform.db.Transactions;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

@QuarkusTest
class PausesTest extends GameServiceTest {
  @Inject Transactions transactions;
  private SeatedGame game;

  /** A pause that an earlier test left is over and announced before any stream opens. */
  @BeforeEach
  void startWithRunningClocks() {
    pass(Duration.ofSeconds(10));
    game = ratedGame().play("e2 e8");
    pass(Duration.ofSeconds(10));
    jobs.step("pauses");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void everyStreamIsToldOfAPauseAndOfItsEnd(boolean socket) {
    try (StreamClient live =
        socket
            ? StreamClient.socket(game.seat(0), game.path())
            : StreamClient.events(Http.anonymous(), game.path())) {
      live.next("snapshot");
      transactions.run(
          () -> {
            sql.run("lock table games in share mode");
            eventually().until(() -> Http.anonymous().getRaw("/q/health/ready").status() == 503);
            clock.advance(Duration.ofMinutes(1));
            jobs.step("pauses");
            assertThat(live.next("paused"))
                .isEqualTo(
                    Answer.json(
                        "{'type':'paused','gameId':'%s','resumesInMs':null,'clocksMs':[170000,180000],'firstMoveInMs':null}"
                            .formatted(game.id())));
          });
      eventually().until(() -> Http.anonymous().getRaw("/q/health/ready").status() == 200);
      playClock.beat();
      jobs.step("pauses");
      assertThat(live.next("paused").get("resumesInMs").asInt()).isEqualTo(5000);
      for (int second = 0; second < 5; second++) {
        clock.advance(Duration.ofSeconds(1));
        playClock.beat();
      }
      jobs.step("pauses");
      assertThat(live.next("resumed").at("/clocksMs/0").asInt()).isEqualTo(170_000);
    }
  }

  @Test
  void aPauseThatOnlyASnapshotShowedIsEndedOnce() {
    StreamClient watcher;
    // This replica's heartbeat is late, while another replica keeps the clocks running.
    synchronized (playClock) {
      clock.advance(Duration.ofSeconds(3));
      sql.run(
          "update heartbeat set beat_at = beat_at + interval '3 s',"
              + " play_time = play_time + interval '3 s'");
      watcher = StreamClient.events(Http.anonymous(), game.path());
      assertThat(watcher.next("snapshot").at("/game/paused").asBoolean()).isTrue();
      playClock.beat();
    }
    try (watcher) {
      jobs.step("pauses");
      assertThat(watcher.next("resumed").at("/clocksMs/0").asInt()).isEqualTo(167_000);

      jobs.step("pauses");
      game.play("e3");
      watcher.next("move");
    }
  }
}
