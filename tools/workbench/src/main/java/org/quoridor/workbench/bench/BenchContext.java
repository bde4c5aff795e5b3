package org.quoridor.workbench.bench;

import com.sun.management.UnixOperatingSystemMXBean;
import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.DatabaseClient;
import org.quoridor.workbench.client.Reply;
import org.quoridor.workbench.client.ServerStack;

/** What benchmarks share: a running server, its clients, and set-up helpers. */
final class BenchContext {

  static final int GAMES_A_YEAR = 2_000_000;
  private static final int ACCOUNTS_A_YEAR = 300_000;
  private static final Duration POLL = Duration.ofMillis(200);

  final ServerStack stack;
  final Api api;
  final LoadGenerator load;
  final DatabaseClient tables;
  final double firstStartSeconds;
  private final ResourceScope scope;
  private final double scale;
  private final List<ProcessHandle> extraGateways = new ArrayList<>();
  private final String adminPassword = Login.randomPassword();
  private int names;

  BenchContext(
      ResourceScope scope,
      double scale,
      int replicas,
      Path server,
      Map<String, String> ownSettings) {
    this.scope = scope;
    this.scale = scale;
    progress("starting a stack");
    // No benchmark times a login, and thousands at the real cost would take minutes.
    Map<String, String> settings =
        new HashMap<>(
            Map.of("QUORIDOR_BCRYPT_COST", "4", "QUORIDOR_ADMIN_PASSWORD", adminPassword));
    settings.putAll(ownSettings);
    stack = scope.open(() -> new ServerStack(settings, replicas).from(server), ServerStack::close);
    long startedAt = System.nanoTime();
    stack.start();
    firstStartSeconds = secondsSince(startedAt);
    api = scope.open(() -> new Api(stack.url()), Api::close);
    load = new LoadGenerator(api);
    tables = new DatabaseClient(stack.database());
  }

  static void progress(String format, Object... values) {
    System.err.printf(Locale.ROOT, "... " + format + "%n", values);
  }

  /** A figure to one decimal place. */
  static double round(double figure) {
    return Math.round(figure * 10) / 10.0;
  }

  static double secondsSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e9;
  }

  static void check(boolean holds, String fault) {
    if (!holds) {
      throw new OperatorError("The benchmark does not count: " + fault + ".");
    }
  }

  int scaled(int full) {
    return Math.max(1, (int) Math.round(full * scale));
  }

  /** GETs a page once. The future fails unless the status is 2xx. */
  Future<Reply> getOk(String path, @Nullable Account caller) {
    return api.get(path, caller)
        .map(
            reply -> {
              check(reply.ok(), path + " was answered with " + reply.status());
              return reply;
            });
  }

  List<Account> players(int count) {
    progress("registering %d players", count);
    List<Account> players =
        load.all(count, LoadGenerator.AT_ONCE, number -> register("bench" + names++));
    awaitEvents();
    return players;
  }

  Account admin() {
    JsonObject credentials = JsonObject.of("username", "admin", "password", adminPassword);
    return Account.of(api.await(() -> api.submit("/auth/login", null, credentials)));
  }

  private Future<Account> register(String name) {
    return api.withRetries(() -> api.register(name)).map(Account::of);
  }

  void awaitEvents() {
    while (tables.number("select count(*) from events.deliveries where not parked") > 0) {
      Processes.pause(POLL);
    }
  }

  /** Enough gateways for the sockets, each of which takes two file descriptors in a gateway. */
  List<URI> gateways(int sockets) {
    long files =
        ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getMaxFileDescriptorCount()
            - 1000;
    check(sockets < files, "it needs " + (sockets + 1000) + " open files: raise ulimit -n");
    return 2L * sockets < files ? List.of(stack.url()) : List.of(stack.url(), extraGateway());
  }

  private URI extraGateway() {
    Map<String, String> services = new HashMap<>();
    for (Service service : Service.values()) {
      List<String> replicas = stack.replicasOf(service).stream().map(URI::toString).toList();
      services.put("QUORIDOR_" + service.name() + "_URL", String.join(",", replicas));
    }
    URI url = URI.create("http://127.0.0.1:" + Processes.freePort());
    Process gateway =
        scope.open(
            () ->
                Processes.startTethered(
                    ServerStack.command(services, "gateway", "--port", url.getPort()),
                    services,
                    "TERM",
                    stack.data().resolve("logs/gateway.log")),
            Process::destroy);
    extraGateways.add(gateway.toHandle());
    while (!stack.ready(url)) {
      check(gateway.isAlive(), "a second gateway did not start");
      Processes.pause(POLL);
    }
    return url;
  }

  /** Each process's processor time so far, by name. PostgreSQL's includes all of its processes. */
  Map<String, Long> cpuMicrosByPart() {
    Map<String, Long> used = new TreeMap<>();
    for (Service service : Service.values()) {
      for (int replica = 1; replica <= stack.replicasOf(service).size(); replica++) {
        String name = service + (replica == 1 ? "" : "-" + replica);
        used.put(name, ResourceUsage.cpuMicros(Stream.of(stack.process(name))));
      }
    }
    used.put("gateway", ResourceUsage.cpuMicros(Stream.of(stack.process("launcher"))));
    used.put("postgres", ResourceUsage.cpuMicros(stack.process("postgres").children()));
    used.put("generator", ResourceUsage.cpuMicros(Stream.of(ProcessHandle.current())));
    return used;
  }

  /** PostgreSQL's count of commits, which includes every statement outside a transaction. */
  long commits() {
    // A restart changes the database's port.
    return new DatabaseClient(stack.database())
        .number("select sum(xact_commit) from pg_stat_database");
  }

  /** Writes in a year of games, accounts and ratings. */
  void fillWithAYear() {
    progress("writing %d games", scaled(GAMES_A_YEAR));
    fill(
        "year.sql", Map.of("{games}", scaled(GAMES_A_YEAR), "{accounts}", scaled(ACCOUNTS_A_YEAR)));
  }

  /** Runs one of this package's scripts, with values in place of its placeholders. */
  void fill(String name, Map<String, Object> values) {
    String script =
        Uncheck.get(
            () ->
                IOUtils.resourceToString(
                    "/org/quoridor/workbench/bench/" + name, StandardCharsets.UTF_8));
    for (Map.Entry<String, Object> value : values.entrySet()) {
      script = script.replace(value.getKey(), value.getValue().toString());
    }
    tables.fill(script);
  }

  long serverCpuMicros() {
    return ResourceUsage.cpuMicros(Stream.concat(stack.processes(), extraGateways.stream()));
  }

  /** The server's memory: services, gateways and PostgreSQL. */
  long serverMegabytes() {
    return ResourceUsage.megabytes(Stream.concat(stack.processes(), extraGateways.stream()));
  }
}
