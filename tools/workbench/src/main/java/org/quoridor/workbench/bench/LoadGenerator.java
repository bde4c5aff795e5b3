package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Api;

/**
 * Generates load at a fixed concurrency or a fixed rate. Each method blocks until all tasks finish.
 */
final class LoadGenerator {
  /** Enough requests at once to keep the server busy, and too few to overload it. */
  static final int AT_ONCE = 32;

  private final Api api;

  LoadGenerator(Api api) {
    this.api = api;
  }

  /** Runs {@code count} tasks, {@code atOnce} at a time, and returns the results in order. */
  <T> List<T> all(int count, int atOnce, IntFunction<Future<T>> task) {
    return api.await(
        () -> {
          List<Promise<T>> results = Stream.generate(Promise::<T>promise).limit(count).toList();
          AtomicInteger next = new AtomicInteger();
          IntStream.range(0, atOnce).forEach(lane -> doNext(results, next, task));
          return Future.all(results.stream().map(Promise::future).toList())
              .map(done -> done.<T>list());
        });
  }

  /** Runs a task for each item, {@link #AT_ONCE} at a time, and returns the results in order. */
  <I, T> List<T> each(List<I> items, Function<I, Future<T>> task) {
    return all(items.size(), AT_ONCE, index -> task.apply(items.get(index)));
  }

  private <T> void doNext(
      List<Promise<T>> results, AtomicInteger next, IntFunction<Future<T>> task) {
    int number = next.getAndIncrement();
    if (number < results.size()) {
      task.apply(number)
          .onComplete(results.get(number))
          .onSuccess(done -> api.vertx().runOnContext(unused -> doNext(results, next, task)));
    }
  }

  /**
   * Open-loop load: starts tasks at a fixed rate, and gives each its scheduled time in nanoseconds.
   */
  void atRate(int count, double perSecond, BiFunction<Integer, Long, Future<?>> task) {
    api.await(
        () -> {
          Promise<Void> done = Promise.promise();
          AtomicInteger started = new AtomicInteger();
          AtomicInteger finished = new AtomicInteger();
          long start = System.nanoTime();
          long timer =
              api.vertx()
                  .setPeriodic(
                      1,
                      tick -> {
                        while (started.get() < count
                            && started.get() / perSecond <= BenchContext.secondsSince(start)) {
                          int number = started.getAndIncrement();
                          task.apply(number, start + (long) (number / perSecond * 1e9))
                              .onFailure(done::tryFail)
                              .onSuccess(
                                  result -> {
                                    if (finished.incrementAndGet() == count) {
                                      done.tryComplete();
                                    }
                                  });
                        }
                      });
          return done.future().onComplete(any -> api.vertx().cancelTimer(timer));
        });
  }
}
