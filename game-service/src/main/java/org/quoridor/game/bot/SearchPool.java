package org.quoridor.game.bot;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.game.GameConfig;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * The threads that run engine searches, earliest deadline first. A search stops early to leave time
 * for queued ones, so under load all get less time and none is late.
 */
@Singleton
public class SearchPool {
  private final BlockingQueue<Search<?>> waiting =
      new PriorityBlockingQueue<>(64, Comparator.comparingLong(search -> search.dueAt));
  private final int threads;

  /** By default half the cores, so that human players' moves always find a free one. */
  SearchPool(GameConfig config) {
    this.threads =
        Math.max(1, config.botThreads().orElse(Runtime.getRuntime().availableProcessors() / 2));
  }

  private final class Search<T> {
    private final BiFunction<Thinker, BooleanSupplier, T> work;
    private final long wanted;
    private final long dueAt;
    private final CompletableFuture<T> result = new CompletableFuture<>();

    Search(BiFunction<Thinker, BooleanSupplier, T> work, Duration wanted, Duration dueIn) {
      this.work = work;
      this.wanted = wanted.toNanos();
      this.dueAt = System.nanoTime() + dueIn.toNanos();
    }

    void think(Thinker thinker) {
      long startedAt = System.nanoTime();
      try {
        result.complete(
            work.apply(thinker, () -> System.nanoTime() - startedAt >= allowance(startedAt)));
      } catch (RuntimeException e) {
        result.completeExceptionally(e);
      }
    }

    /** This search's time limit: at most an equal share of the time until the next one is due. */
    private long allowance(long startedAt) {
      Search<?> next = waiting.peek();
      long share =
          next == null
              ? Long.MAX_VALUE
              : (next.dueAt - startedAt) * threads / (waiting.size() + threads);
      return Math.min(Math.min(wanted, dueAt - startedAt), share);
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs, MeterRegistry metrics) {
    Gauge.builder("quoridor.bots.waiting", waiting::size).register(metrics);
    for (int i = 0; i < threads; i++) {
      Thinker thinker = new Thinker();
      jobs.repeat(
          "thinker", Duration.ZERO, () -> next().ifPresent(search -> search.think(thinker)));
    }
  }

  private Optional<Search<?>> next() {
    try {
      return Optional.ofNullable(waiting.poll(500, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  public int threads() {
    return threads;
  }

  /**
   * Runs the work within {@code dueIn}. Its stop condition turns true after {@code wanted}, or
   * sooner under load.
   */
  public <T> CompletableFuture<T> think(
      Duration wanted, Duration dueIn, BiFunction<Thinker, BooleanSupplier, T> work) {
    Search<T> search = new Search<>(work, wanted, dueIn);
    waiting.add(search);
    return search.result;
  }
}
