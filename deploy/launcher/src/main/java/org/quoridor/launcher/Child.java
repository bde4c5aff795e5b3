package org.quoridor.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.OperatorError;
import org.quoridor.postgres.Processes;

/** A process that is started again whenever it dies, with a pid file. */
final class Child {
  private static final Duration STOP_PATIENCE = Duration.ofSeconds(15);
  private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  /** One that lived this long was not failing to start, so it is restarted at once. */
  private static final Duration HEALTHY_LIFE = Duration.ofSeconds(10);

  private final String name;
  private final Function<Path, Process> starter;
  private final String stopSignal;
  private final Path pidFile;
  private final Path log;
  private Process process;
  private Duration pause = FIRST_PAUSE;
  private boolean stopping;

  /** Starts the process; the starter is given the file to log to. */
  Child(String name, Function<Path, Process> starter, String stopSignal, DataDirectory data) {
    this.name = name;
    this.starter = starter;
    this.stopSignal = stopSignal;
    pidFile = data.run(name + ".pid");
    log = data.log(name);
    process = start();
  }

  private Process start() {
    Process started = starter.apply(log);
    Folders.write(pidFile, String.valueOf(started.pid()));
    return started;
  }

  /** Until the server has been ready once, a death means that it cannot start. */
  synchronized void checkAlive() {
    if (!process.isAlive()) {
      throw new OperatorError("%s did not start: %s See %s.".formatted(name, lastWords(), log));
    }
  }

  private String lastWords() {
    try {
      return new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.matches("\\s+(at|\\.\\.\\.) .*"))
          .reduce("", (earlier, later) -> later)
          .strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** From now on, restarts the process when it dies. */
  synchronized void keepAlive() {
    Process watched = process;
    Thread watcher =
        new Thread(
            () -> {
              long since = System.nanoTime();
              int code = watched.onExit().join().exitValue();
              Processes.pause(nextPause(code, Duration.ofNanos(System.nanoTime() - since)));
              restart();
            },
            name);
    watcher.setDaemon(true);
    watcher.start();
  }

  private synchronized Duration nextPause(int exitCode, Duration life) {
    if (!stopping) {
      System.out.printf(
          "%s ended with code %d, and is being restarted. See %s.%n", name, exitCode, log);
    }
    Duration doubled = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
    pause = life.compareTo(HEALTHY_LIFE) > 0 ? FIRST_PAUSE : doubled;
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

  /** Ends a JVM that has hung, after asking it to log its threads' stacks. It is then restarted. */
  void endHung(Process hung) {
    if (!stopping() && hung.isAlive()) {
      System.out.printf("%s has hung, and is being stopped. See %s.%n", name, log);
      Processes.signal(hung.pid(), "QUIT");
      Processes.stop(hung.toHandle(), stopSignal, STOP_PATIENCE);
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
    Processes.stop(process.toHandle(), stopSignal, STOP_PATIENCE);
    Folders.delete(pidFile);
  }
}
