package org.quoridor.workbench.client;

import io.vertx.core.json.JsonArray;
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
import org.quoridor.cli.OperatorError;
import org.quoridor.gateway.Service;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;

/**
 * A throwaway server, started by {@code ./quoridor up} on loopback. It stops when this process
 * ends.
 */
public final class ServerStack implements AutoCloseable {
  /** Settings that favour start-up time over peak speed. */
  public static final Map<String, String> QUICK =
      Map.of(
          "QUORIDOR_JAVA_OPTIONS",
          "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote",
          "QUORIDOR_BCRYPT_COST",
          "4");

  private static final Duration TIMEOUT = Duration.ofMinutes(4);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  /** The only settings inherited from the environment; any other could point at real data. */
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
  public ServerStack(Map<String, String> settings, int replicas) {
    this.settings = new HashMap<>(Map.of("QUORIDOR_RATE_LIMITS", "off"));
    this.settings.putAll(settings);
    this.replicas = replicas;
  }

  /** A command line for {@code ./quoridor}, without the user's settings. */
  public static List<String> command(Map<String, String> settings, Object... arguments) {
    return command(Installation.home(), settings, arguments);
  }

  /** Runs the stack from another installation, such as an unpacked release. */
  public ServerStack from(Path installation) {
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
  public ServerStack start() {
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

  /** Suspends a process while the action runs. For PostgreSQL, its backends are suspended too. */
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
      awaitReady();
    }
  }

  /** Waits until every replica can serve, and the gateway knows it. */
  public void awaitReady() {
    List<URI> all =
        Stream.concat(
                Stream.of(Service.values()).flatMap(service -> replicasOf(service).stream()),
                Stream.of(url()))
            .toList();
    // Readiness is cached between probes, so require several good answers in a row.
    AtomicInteger readyInARow = new AtomicInteger();
    await(
        "become ready",
        () -> {
          boolean good = all.stream().allMatch(this::ready);
          return readyInARow.updateAndGet(count -> good ? count + 1 : 0) > 6;
        });
  }

  /** Whether a service or a gateway says that it can serve. */
  public boolean ready(URI server) {
    HttpRequest probe =
        HttpRequest.newBuilder(server.resolve("/q/health/ready"))
            .timeout(Duration.ofSeconds(5))
            .build();
    return http.sendAsync(probe, HttpResponse.BodyHandlers.discarding())
        .handle((response, failure) -> failure == null && response.statusCode() == 200)
        .join();
  }

  private void await(String what, BooleanSupplier done) {
    if (!Processes.await(TIMEOUT, POLL_INTERVAL, done)) {
      throw new OperatorError("The stack did not " + what + ": " + output());
    }
  }

  /** Stops the server as SIGTERM does, and keeps its data. */
  public void stop() {
    if (launcher != null) {
      Processes.stop(launcher.toHandle(), "TERM", Duration.ofMinutes(1));
    }
  }

  /** Keeps the data and logs after closing, to investigate a failure. */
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
