package org.quoridor.game.bot;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.quoridor.common.db.Loops;
import org.quoridor.engine.bot.Thinker;

/**
 * The few threads on which the engine thinks. The most urgent thought goes first, and each yields
 * in time for those that wait, so under load all think less and none is late.
 */
@Singleton
public class ThinkingPool {
  private final BlockingQueue<Thought<?>> waiting =
      new PriorityBlockingQueue<>(64, Comparator.comparingLong(thought -> thought.dueAt));
  private final int threads;

  /** By default half the cores, so that people's moves always find one free. */
  ThinkingPool(@ConfigProperty(name = "quoridor.bot-threads") OptionalInt threads) {
    this.threads = Math.max(1, threads.orElse(Runtime.getRuntime().availableProcessors() / 2));
  }

  private final class Thought<T> {
    private final BiFunction<Thinker, BooleanSupplier, T> work;
    private final long wanted;
    private final long dueAt;
    private final CompletableFuture<T> result = new CompletableFuture<>();

    Thought(BiFunction<Thinker, BooleanSupplier, T> work, Duration wanted, Duration dueIn) {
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

    /** No more than an equal share of the time that is left until the next one is due. */
    private long allowance(long startedAt) {
      Thought<?> next = waiting.peek();
      long share =
          next == null
              ? Long.MAX_VALUE
              : (next.dueAt - startedAt) * threads / (waiting.size() + threads);
      return Math.min(Math.min(wanted, dueAt - startedAt), share);
    }
  }

  void start(@Observes StartupEvent event, Loops loops, MeterRegistry metrics) {
    Gauge.builder("quoridor.bots.waiting", waiting::size).register(metrics);
    for (int i = 0; i < threads; i++) {
      Thinker thinker = new Thinker();
      loops.every(
          Duration.ZERO, "thinker", () -> next().ifPresent(thought -> thought.think(thinker)));
    }
  }

  private Optional<Thought<?>> next() {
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
   * Has the work done within {@code dueIn}. It is told that time is up after {@code wanted}, or
   * sooner under load.
   */
  public <T> CompletableFuture<T> think(
      Duration wanted, Duration dueIn, BiFunction<Thinker, BooleanSupplier, T> work) {
    Thought<T> thought = new Thought<>(work, wanted, dueIn);
    waiting.add(thought);
    return thought.result;
  }
}
