package org.quoridor.game.fairplay;

import com.sun.management.OperatingSystemMXBean;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.game.GameConfig;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Analyses rated games on one thread, with processor time that play does not need. It rests after
 * each position, and while the machine is busy it takes only reported players' games.
 */
@Singleton
class AnalysisWorker {
  /** On a busy machine it rests this many times as long as it has worked. */
  private static final int REST_WHEN_BUSY = 20;

  private static final Duration LOAD_CHECK_INTERVAL = Duration.ofMillis(500);
  private static final Duration LONGEST_REST = Duration.ofSeconds(1);

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final OperatingSystemMXBean machine =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final Thinker thinker = new Thinker();
  private @Nullable Work work;
  private long loadCheckedAt = System.nanoTime();
  private boolean busy;
  private final AnalysisQueue queue;
  private final GameRepository games;
  private final EngineRequestLog requests;
  private final GameConfig config;

  AnalysisWorker(
      AnalysisQueue queue, GameRepository games, EngineRequestLog requests, GameConfig config) {
    this.queue = queue;
    this.games = games;
    this.requests = requests;
    this.config = config;
  }

  private record Work(GameAnalysis analysis, boolean reported) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.loop(Duration.ofSeconds(1), "fair-play", this::step, trigger);
  }

  /** After a failure the game is dropped, and taken again when its lease ends. */
  private void step() {
    Work current = work == null ? claim().orElse(null) : work;
    work = null;
    if (current == null) {
      return;
    }
    long startedAt = System.nanoTime();
    if (current.analysis().done()) {
      queue.finish(current.analysis().result(thinker));
    } else {
      current.analysis().assessNextMove(thinker);
      work = current;
    }
    long worked = System.nanoTime() - startedAt;
    long rest = current.reported() ? 0 : worked;
    LockSupport.parkNanos(
        Math.min(LONGEST_REST.toNanos(), busy() ? REST_WHEN_BUSY * worked : rest));
    trigger.fire();
  }

  private Optional<Work> claim() {
    return queue
        .claim(busy() ? AnalysisQueue.Urgency.REPORTED : AnalysisQueue.Urgency.ROUTINE)
        .flatMap(
            job -> {
              Optional<GameState> game = games.peekAll(List.of(job.game())).stream().findFirst();
              if (game.isEmpty()) {
                queue.remove(job.game());
              }
              return game.map(
                  found ->
                      new Work(
                          new GameAnalysis(found, requests.during(found)),
                          job.urgency() == AnalysisQueue.Urgency.REPORTED));
            });
  }

  private boolean busy() {
    if (System.nanoTime() - loadCheckedAt > LOAD_CHECK_INTERVAL.toNanos()) {
      loadCheckedAt = System.nanoTime();
      busy = 100 * machine.getCpuLoad() > config.analysisMaxLoad();
    }
    return busy;
  }
}
