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
import org.quoridor.engine.puzzle.PuzzleFinder;
import org.quoridor.game.GameConfig;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.puzzle.PuzzleRepository;
import org.quoridor.game.puzzle.PuzzleSearch;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Analyses rated games for fair play, and searches them for puzzles, on one thread, with processor
 * time that play does not need. It rests after each position, and while the machine is busy it
 * takes only reported players' games.
 */
@Singleton
class AnalysisWorker {
  /** On a busy machine it rests this many times as long as it has worked. */
  private static final int REST_WHEN_BUSY = 20;

  private static final Duration LOAD_CHECK_INTERVAL = Duration.ofMillis(500);
  private static final Duration LONGEST_REST = Duration.ofSeconds(5);

  /** A rest is taken in parts, so that it does not hold up a shutdown. */
  private static final Duration LONGEST_SLEEP = Duration.ofSeconds(1);

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final OperatingSystemMXBean machine =
      ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
  private final Thinker thinker = new Thinker();
  private final PuzzleFinder finder = new PuzzleFinder(thinker);
  private @Nullable Work work;
  private long loadCheckedAt = System.nanoTime();
  private boolean busy;
  private long restsUntil = System.nanoTime();
  private final GameRepository games;
  private final EngineRequestRepository requests;
  private final GameConfig config;
  private final PuzzleRepository puzzles;
  private final PlayerRepository players;
  private final AnalysisJobRepository queue;

  AnalysisWorker(
      GameRepository games,
      EngineRequestRepository requests,
      GameConfig config,
      PuzzleRepository puzzles,
      PlayerRepository players,
      AnalysisJobRepository queue) {
    this.players = players;
    this.puzzles = puzzles;
    this.games = games;
    this.requests = requests;
    this.config = config;
    this.queue = queue;
  }

  /** The analysis is null once it is done, and for bots, which may use an engine. */
  private record Work(@Nullable GameAnalysis analysis, PuzzleSearch search, boolean reported) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("fair-play", LoopTiming.every(Duration.ofSeconds(1)), Loop.of(this::step), trigger);
  }

  /** After a failure the game is dropped, and taken again when its lease ends. */
  private void step() {
    long restLeft = restsUntil - System.nanoTime();
    if (restLeft > 0) {
      LockSupport.parkNanos(Math.min(LONGEST_SLEEP.toNanos(), restLeft));
      trigger.fire();
      return;
    }
    Work current = work == null ? claim().orElse(null) : work;
    work = null;
    if (current == null) {
      return;
    }
    long startedAt = System.nanoTime();
    work = advance(current);
    long worked = System.nanoTime() - startedAt;
    long rest = current.reported() ? 0 : worked;
    restsUntil =
        System.nanoTime()
            + Math.min(LONGEST_REST.toNanos(), busy() ? REST_WHEN_BUSY * worked : rest);
    trigger.fire();
  }

  /** A game's search for a puzzle is not resumed after a crash. */
  private @Nullable Work advance(Work current) {
    GameAnalysis analysis = current.analysis();
    if (analysis == null) {
      if (current.search().done() || busy()) {
        return null;
      }
      current.search().searchNextPosition(finder);
    } else if (analysis.done()) {
      queue.finish(analysis.result(thinker));
      return new Work(null, current.search(), false);
    } else {
      analysis.assessNextMove(thinker);
    }
    return current;
  }

  private Optional<Work> claim() {
    return queue
        .claim(
            busy() ? AnalysisJobRepository.Urgency.REPORTED : AnalysisJobRepository.Urgency.ROUTINE)
        .flatMap(
            job -> {
              Optional<GameState> game = games.peekAll(List.of(job.game())).stream().findFirst();
              boolean people =
                  game.filter(found -> !players.get(found.players().get(0)).bot()).isPresent();
              if (!people) {
                queue.remove(job.game());
              }
              return game.map(
                  found ->
                      new Work(
                          people
                              ? new GameAnalysis(
                                  found,
                                  requests.during(found),
                                  job.urgency() != AnalysisJobRepository.Urgency.ROUTINE)
                              : null,
                          new PuzzleSearch(found, puzzles),
                          job.urgency() == AnalysisJobRepository.Urgency.REPORTED));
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
