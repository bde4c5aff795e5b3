package org.quoridor.launcher;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;

/** Repeats a task on a thread of its own. A failure is printed once, and the task goes on. */
final class PeriodicTask {
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final String description;
  private final Runnable task;
  private boolean failing;

  private PeriodicTask(String description, Runnable task) {
    this.description = description;
    this.task = task;
  }

  /** Runs the task now, and after each interval until the scope closes. */
  static void start(String description, Duration interval, Runnable task, ResourceScope scope) {
    PeriodicTask periodic =
        scope.open(() -> new PeriodicTask(description, task), it -> it.thread.shutdownNow());
    var unused =
        periodic.thread.scheduleWithFixedDelay(
            periodic::run, 0, interval.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void run() {
    try {
      task.run();
      failing = false;
    } catch (RuntimeException e) {
      if (!failing && !thread.isShutdown()) {
        System.out.printf(
            "%s will be tried again. %s%n",
            description, e instanceof OperatorError ? e.getMessage() : e);
      }
      failing = true;
    }
  }
}
