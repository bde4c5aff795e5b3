package org.quoridor.launcher;

import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;

/** A child process with a pid file, which is restarted with backoff whenever it dies. */
final class SupervisedProcess {
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(15);
  private static final Duration MIN_BACKOFF = Duration.ofMillis(100);
  private static final Duration MAX_BACKOFF = Duration.ofSeconds(5);

  /** A process that ran this long resets the backoff. */
  private static final Duration STABLE_UPTIME = Duration.ofSeconds(10);

  private final String name;
  private final Function<Path, Process> starter;
  private final String stopSignal;
  private final Path pidFile;
  private final Path log;
  private Process process;
  private Duration pause = MIN_BACKOFF;
  private boolean stopping;

  /** Starts the process; the starter is given the file to log to. */
  SupervisedProcess(
      String name, Function<Path, Process> starter, String stopSignal, DataDirectory data) {
    this.name = name;
    this.starter = starter;
    this.stopSignal = stopSignal;
    pidFile = data.run(name + ".pid");
    log = data.log(name);
    process = start();
  }

  /**
   * Stops the process that a killed launcher left under this name, if it is still running from
   * {@code run/}.
   */
  static void stopLeftover(String name, DataDirectory data) {
    Path pidFile = data.run(name + ".pid");
    if (Files.exists(pidFile)) {
      Optional.of(Folders.read(pidFile))
          .filter(text -> text.matches("\\d+"))
          .flatMap(text -> ProcessHandle.of(Long.parseLong(text)))
          .filter(found -> found.info().commandLine().orElse("").contains(data.run().toString()))
          .ifPresent(found -> Processes.stop(found, "TERM", STOP_TIMEOUT));
    }
  }

  private Process start() {
    Process started = starter.apply(log);
    Folders.write(pidFile, String.valueOf(started.pid()));
    return started;
  }

  /**
   * Waits until ready, and returns false after the timeout. Throws if a process dies first: one
   * that has never been ready is not restarted.
   */
  static boolean awaitStartup(
      List<SupervisedProcess> processes, BooleanSupplier ready, Duration timeout) {
    return Processes.await(
        timeout,
        Duration.ofMillis(50),
        () -> {
          processes.forEach(SupervisedProcess::checkAlive);
          return ready.getAsBoolean();
        });
  }

  private synchronized void checkAlive() {
    if (!process.isAlive()) {
      throw new OperatorError("%s did not start: %s See %s.".formatted(name, lastLogLine(), log));
    }
  }

  private String lastLogLine() {
    return Uncheck.get(() -> PathUtils.readString(log, StandardCharsets.UTF_8))
        .lines()
        .filter(line -> !line.isBlank() && !line.matches("\\s+(at|\\.\\.\\.) .*"))
        .reduce("", (earlier, later) -> later)
        .strip();
  }

  /** From now on, restarts the process when it dies. */
  synchronized void keepAlive() {
    Process watched = process;
    Thread watcher =
        new Thread(
            () -> {
              long since = System.nanoTime();
              int code = watched.onExit().join().exitValue();
              Processes.pause(nextBackoff(code, Duration.ofNanos(System.nanoTime() - since)));
              restart();
            },
            name);
    watcher.setDaemon(true);
    watcher.start();
  }

  private synchronized Duration nextBackoff(int exitCode, Duration life) {
    if (!stopping) {
      System.out.printf(
          "%s ended with code %d, and is being restarted. See %s.%n", name, exitCode, log);
    }
    Duration doubled = Collections.min(List.of(pause.multipliedBy(2), MAX_BACKOFF));
    pause = life.compareTo(STABLE_UPTIME) > 0 ? MIN_BACKOFF : doubled;
    return pause;
  }

  private synchronized void restart() {
    if (stopping) {
      return;
    }
    try {
      process = start();
    } catch (OperatorError | UncheckedIOException e) {
      System.out.printf("%s cannot be restarted yet: %s%n", name, e.getMessage());
    }
    keepAlive();
  }

  synchronized Process process() {
    return process;
  }

  synchronized boolean stopping() {
    return stopping;
  }

  /** Stops a hung JVM, after a thread dump to its log. It is then restarted. */
  void stopHung(Process hung) {
    if (!stopping() && hung.isAlive()) {
      System.out.printf("%s has hung, and is being stopped. See %s.%n", name, log);
      Processes.signal(hung.pid(), "QUIT");
      Processes.stop(hung.toHandle(), stopSignal, STOP_TIMEOUT);
    }
  }

  /** Asks the process to stop, without waiting, so that several can drain at once. */
  synchronized void beginStop() {
    if (!stopping && process.isAlive()) {
      Processes.signal(process.pid(), stopSignal);
    }
    stopping = true;
  }

  synchronized void stop() {
    beginStop();
    Processes.stop(process.toHandle(), stopSignal, STOP_TIMEOUT);
    Folders.delete(pidFile);
  }
}
