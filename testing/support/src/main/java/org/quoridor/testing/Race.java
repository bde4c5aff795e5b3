package org.quoridor.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Starts several actions at the same moment. */
public final class Race {
  private Race() {}

  /** Runs the action once for each number below the count, and returns the results in order. */
  public static <T> List<T> of(int count, IntFunction<T> action) {
    ExecutorService threads = Executors.newFixedThreadPool(count);
    Phaser start = new Phaser(count);
    try {
      List<CompletableFuture<T>> runners =
          IntStream.range(0, count)
              .mapToObj(
                  runner ->
                      CompletableFuture.supplyAsync(
                          () -> {
                            start.arriveAndAwaitAdvance();
                            return action.apply(runner);
                          },
                          threads))
              .toList();
      return runners.stream().map(CompletableFuture::join).toList();
    } finally {
      threads.shutdownNow();
    }
  }
}
