package org.quoridor.workbench.stack;

import io.vertx.core.json.JsonArray;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.gateway.Service;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.OperatorError;
import org.quoridor.postgres.Processes;

/**
 * A whole server of one's own, started by {@code ./quoridor up} on loopback. It ends with this
 * process.
 */
public final class Stack implements AutoCloseable {
  /** Settings for runs in which starting soon counts for more than running fast. */
  public static final Map<String, String> QUICK =
      Map.of(
          "QUORIDOR_JAVA_OPTIONS",
          "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote",
          "QUORIDOR_BCRYPT_COST",
          "4");

  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final Duration LOOK_EVERY = Duration.ofMillis(100);

  /** The only settings of the user's that apply; any other could point at a real server's data. */
  private static final Set<String> INHERITED =
      Set.of("QUORIDOR_POSTGRES_BIN", "QUORIDOR_JAVA_OPTIONS");

  private final Path folder = Folders.temporary("quoridor-stack");
  private final int port = Processes.freePort();
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Map<String, String> settings;
  private final int replicas;
  private Path home = Installation.home();
  private @Nullable Process launcher;
  private boolean kept;

  /** A stack that has yet to be started, with limits off unless the settings say otherwise. */
  public Stack(Map<String, String> settings, int replicas) {
    this.settings = new HashMap<>(Map.of("QUORIDOR_RATE_LIMITS", "off"));
    this.settings.putAll(settings);
    this.replicas = replicas;
  }

  /** A command line for {@code ./quoridor}, without the user's settings. */
  public static List<String> command(Map<String, String> settings, Object... arguments) {
    return command(Installation.home(), settings, arguments);
  }

  /** Has the stack run from another installation, such as an unpacked release. */
  public Stack from(Path installation) {
    home = installation;
    return this;
  }

  private static List<String> command(
      Path home, Map<String, String> settings, Object... arguments) {
    List<String> command = new ArrayList<>(List.of("env"));
    System.getenv().keySet().stream()
        .filter(
            name ->
                name.matches("(QUORIDOR|QUARKUS)_.*")
                    && !INHERITED.contains(name)
                    && !settings.containsKey(name))
        .forEach(name -> command.addAll(List.of("-u", name)));
    command.addAll(
        List.of(
            "QUORIDOR_SKIP_BUILD=1",
            "JAVA_HOME=" + System.getProperty("java.home"),
            home.resolve("quoridor").toString()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    return command;
  }

  /** Starts the launcher, also again after it has ended, and waits until it is ready. */
  public Stack start() {
    Folders.write(folder.resolve("output"), "");
    Process started =
        Processes.startTethered(
            command(home, settings, "up", "--port", port, "--data", data(), "--replicas", replicas),
            settings,
            "TERM",
            folder.resolve("output"));
    launcher = started;
    await(
        "start",
        () -> {
          if (!started.isAlive()) {
            keep();
            throw new OperatorError("The stack did not start: " + output());
          }
          return output().contains("Ready: ");
        });
    return this;
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + port);
  }

  public Path data() {
    return folder.resolve("data");
  }

  /** What the launcher has printed since it was last started. */
  public String output() {
    return Folders.read(folder.resolve("output"));
  }

  public Login database() {
    return Cluster.login(
        data(), Integer.parseInt(Folders.read(data().resolve("run/postgres.port"))));
  }

  /** The addresses of a service's replicas, behind the gateway. */
  public List<URI> replicasOf(Service service) {
    return new JsonArray(Folders.read(data().resolve("run/prometheus-targets.json")))
        .getJsonObject(List.of(Service.values()).indexOf(service)).getJsonArray("targets").stream()
            .map(target -> URI.create("http://" + target))
            .toList();
  }

  /**
   * The process of {@code postgres}, {@code launcher}, or a service such as {@code game-service}.
   */
  public ProcessHandle process(String name) {
    long pid = Long.parseLong(Folders.read(data().resolve("run/" + name + ".pid")));
    return processes()
        .filter(own -> own.pid() == pid)
        .findFirst()
        .orElseThrow(() -> new OperatorError(name + " is not running."));
  }

  /** The launcher and all that it has started. */
  public Stream<ProcessHandle> processes() {
    return Stream.ofNullable(launcher)
        .flatMap(own -> Stream.concat(Stream.of(own.toHandle()), own.descendants()));
  }

  /**
   * Ends a process with a signal, and waits until the launcher has replaced it and all can serve.
   * The launcher itself is started again from here, as a service manager would do.
   */
  public void restart(String name, String signal) {
    ProcessHandle process = process(name);
    Processes.signal(process.pid(), signal);
    if (name.equals("launcher")) {
      await("stop", () -> !process.isAlive());
      start();
    } else {
      Path pidFile = data().resolve("run/" + name + ".pid");
      await("restart " + name, () -> !Folders.read(pidFile).equals(String.valueOf(process.pid())));
    }
    awaitReady();
  }

  /** Has a process hang while the action runs. PostgreSQL's hangs with all of its connections. */
  public void whileHung(String name, Runnable action) {
    ProcessHandle main = process(name);
    Processes.signal(main.pid(), "STOP");
    List<ProcessHandle> workers = name.equals("postgres") ? main.children().toList() : List.of();
    workers.forEach(worker -> Processes.signal(worker.pid(), "STOP"));
    try {
      action.run();
    } finally {
      workers.forEach(worker -> Processes.signal(worker.pid(), "CONT"));
      Processes.signal(main.pid(), "CONT");
    }
    awaitReady();
  }

  /** Waits until every replica can serve, and the gateway knows it. */
  public void awaitReady() {
    List<URI> all =
        Stream.concat(
                Stream.of(Service.values()).flatMap(service -> replicasOf(service).stream()),
                Stream.of(url()))
            .toList();
    // Each learns of a change at its next probe, so one good answer may be an old one.
    AtomicInteger goodLooks = new AtomicInteger();
    await(
        "become ready",
        () -> {
          boolean good = all.stream().allMatch(this::ready);
          return goodLooks.updateAndGet(count -> good ? count + 1 : 0) > 6;
        });
  }

  /** Whether a service or a gateway says that it can serve. */
  public boolean ready(URI server) {
    try {
      HttpRequest probe =
          HttpRequest.newBuilder(server.resolve("/q/health/ready"))
              .timeout(Duration.ofSeconds(5))
              .build();
      return http.send(probe, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
    } catch (IOException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperatorError("Interrupted.", e);
    }
  }

  private void await(String what, BooleanSupplier done) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!done.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new OperatorError("The stack did not " + what + ": " + output());
      }
      Processes.pause(LOOK_EVERY);
    }
  }

  /** Stops the server as SIGTERM does, and keeps its data. */
  public void stop() {
    if (launcher != null) {
      Processes.stop(launcher.toHandle(), "TERM", Duration.ofMinutes(1));
    }
  }

  /** Has the data and the logs outlast the stack, so that a failure can be looked into. */
  public void keep() {
    kept = true;
  }

  @Override
  public void close() {
    stop();
    if (!kept) {
      Folders.delete(folder);
    }
  }
}
