package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.workbench.client.Api;

/** The ways in which a benchmark sends its requests. Each waits until all have been answered. */
final class Load {
  /** Enough requests at once to keep the server busy, and too few to overload it. */
  static final int AT_ONCE = 32;

  private final Api api;

  Load(Api api) {
    this.api = api;
  }

  /**
   * Does a task for each number below the count, so many at once, and returns the results in order.
   */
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
   * Starts tasks at a steady rate whatever becomes of earlier ones, each with the time at which it
   * was due.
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
                            && started.get() / perSecond <= Rig.secondsSince(start)) {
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
