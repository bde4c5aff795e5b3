package org.quoridor.postgres;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Starts and stops other programs. */
public final class Processes {
  /**
   * Runs a command beside a watcher that reads a pipe from its parent. The pipe closes however the
   * parent dies, also by kill -9, and the watcher then stops the command.
   */
  private static final String TETHER =
      "exec 3<&0; (read -r _ <&3; kill -CONT $$; kill -\"$0\" $$; exit 0) >/dev/null 2>&1 &"
          + " exec \"$@\" </dev/null 3<&-";

  private static final String PERL_SETSID = "use POSIX; setsid(); exec @ARGV or die $!";

  // Below the ports that systems hand to outgoing connections, so that none of those takes the
  // port of a program while it restarts.
  private static final int FIRST_PORT = 15_000;
  private static final int LAST_PORT = 32_000;
  private static final Set<Integer> PORTS_HANDED_OUT = ConcurrentHashMap.newKeySet();

  private Processes() {}

  /** What a finished command returned and printed. */
  public record Result(int exitCode, String output) {
    public boolean succeeded() {
      return exitCode == 0;
    }

    /** The output on one line, for a message. */
    public String summary() {
      return output.strip().replaceAll("\\s+", " ");
    }
  }

  /** Starts a command that gets {@code stopSignal} if this process dies, and appends to a log. */
  public static Process startTethered(
      List<String> command, Map<String, String> environment, String stopSignal, Path log) {
    List<String> line = new ArrayList<>(newSession());
    line.addAll(List.of("sh", "-c", TETHER, stopSignal));
    line.addAll(command);
    return start(
        builder(line, environment).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile())));
  }

  /**
   * The start of a command line that runs the rest in a session of its own, or nothing if no
   * program here can. That keeps Ctrl-C from it, so that its parent can stop things in order. macOS
   * has perl but no setsid.
   */
  public static List<String> newSession() {
    return onPath("setsid")
        .map(setsid -> List.of(setsid.toString()))
        .or(() -> onPath("perl").map(perl -> List.of(perl.toString(), "-e", PERL_SETSID, "--")))
        .orElse(List.of());
  }

  public static Result run(List<String> command, Map<String, String> environment) {
    Process process = start(builder(command, environment));
    try {
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return new Result(process.onExit().join().exitValue(), output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ProcessBuilder builder(List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    return builder;
  }

  private static Process start(ProcessBuilder builder) {
    try {
      return builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends a signal by name, such as STOP; false if the process has gone. */
  public static boolean signal(long pid, String signal) {
    return run(List.of("sh", "-c", "kill -" + signal + " " + pid), Map.of()).succeeded();
  }

  /** Asks a process to stop, and kills it if it has not done so in time. */
  public static void stop(ProcessHandle process, String stopSignal, Duration patience) {
    if (!process.isAlive()) {
      return;
    }
    signal(process.pid(), "CONT");
    signal(process.pid(), stopSignal);
    if (!exits(process, patience)) {
      process.destroyForcibly();
      exits(process, patience);
    }
  }

  private static boolean exits(ProcessHandle process, Duration patience) {
    return process
        .onExit()
        .thenApply(exited -> true)
        .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Waits between two looks at something that another process will change. */
  public static void pause(Duration duration) {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
  }

  static Stream<Path> pathFolders() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .map(Path::of);
  }

  static Optional<Path> onPath(String program) {
    return pathFolders().map(dir -> dir.resolve(program)).filter(Files::isExecutable).findFirst();
  }

  /** A loopback port that nothing listens on, and that this method has not returned before. */
  public static int freePort() {
    while (true) {
      int port = ThreadLocalRandom.current().nextInt(FIRST_PORT, LAST_PORT);
      if (PORTS_HANDED_OUT.add(port) && isFree(port)) {
        return port;
      }
    }
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
