package org.quoridor.postgres;

import java.io.File;
import java.io.IOException;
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
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;

/** Starts and stops other programs. */
public final class Processes {
  /**
   * A shell wrapper that signals the command when its parent dies. It reads a pipe from the parent,
   * which closes on any exit, including kill -9.
   */
  private static final String TETHER =
      "exec 3<&0; (read -r _ <&3; kill -CONT $$; kill -\"$0\" $$; exit 0) >/dev/null 2>&1 &"
          + " exec \"$@\" </dev/null 3<&-";

  private static final String PERL_SETSID = "use POSIX; setsid(); exec @ARGV or die $!";

  // Below the ephemeral port range, so that no outgoing connection takes the port of a program
  // while it restarts.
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
    return Uncheck.get(
        builder(line, environment).redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            ::start);
  }

  /**
   * A command prefix that starts a new session, or an empty list if neither setsid nor perl (for
   * macOS) is installed. Ctrl-C then reaches only the parent, which stops things in order.
   */
  public static List<String> newSession() {
    return onPath("setsid")
        .map(setsid -> List.of(setsid.toString()))
        .or(() -> onPath("perl").map(perl -> List.of(perl.toString(), "-e", PERL_SETSID, "--")))
        .orElse(List.of());
  }

  public static Result run(List<String> command, Map<String, String> environment) {
    Process process = Uncheck.get(builder(command, environment)::start);
    Uncheck.run(process.getOutputStream()::close);
    String output =
        Uncheck.get(() -> IOUtils.toString(process.getInputStream(), StandardCharsets.UTF_8));
    return new Result(process.onExit().join().exitValue(), output);
  }

  private static ProcessBuilder builder(List<String> command, Map<String, String> environment) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    return builder;
  }

  /** Sends a signal by name, such as STOP; false if the process has gone. */
  public static boolean signal(long pid, String signal) {
    return run(List.of("sh", "-c", "kill -" + signal + " " + pid), Map.of()).succeeded();
  }

  /** Asks a process to stop, and kills it if it has not done so in time. */
  public static void stop(ProcessHandle process, String stopSignal, Duration timeout) {
    if (!process.isAlive()) {
      return;
    }
    signal(process.pid(), "CONT");
    signal(process.pid(), stopSignal);
    if (!exits(process, timeout)) {
      process.destroyForcibly();
      exits(process, timeout);
    }
  }

  private static boolean exits(ProcessHandle process, Duration timeout) {
    return process
        .onExit()
        .thenApply(exited -> true)
        .completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Sleeps, and turns an interrupt into an {@link OperatorError}. */
  public static void pause(Duration duration) {
    try {
      Thread.sleep(duration.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
  }

  /** Polls until the condition holds. Returns false if it still does not after the timeout. */
  public static boolean await(Duration timeout, Duration interval, BooleanSupplier condition) {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      pause(interval);
    }
    return true;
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
