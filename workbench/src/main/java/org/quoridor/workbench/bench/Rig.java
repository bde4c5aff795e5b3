package org.quoridor.workbench.bench;

import com.sun.management.UnixOperatingSystemMXBean;
import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.gateway.Service;
import org.quoridor.launcher.Lifetime;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.OperatorError;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.stack.Stack;
import org.quoridor.workbench.stack.Tables;

/** A stack to measure, a client of it, and the preparations that benchmarks share. */
final class Rig {

  private static final Duration POLL = Duration.ofMillis(200);

  final Stack stack;
  final Api api;
  final Load load;
  final Tables tables;
  private final Lifetime lifetime;
  private final double scale;
  private final List<ProcessHandle> extraGateways = new ArrayList<>();
  private final String adminPassword = Login.randomPassword();
  private int names;

  Rig(Lifetime lifetime, double scale, int replicas) {
    this.lifetime = lifetime;
    this.scale = scale;
    progress("starting a stack");
    // No benchmark times a login, and thousands at the real cost would take minutes.
    stack =
        lifetime
            .open(
                () ->
                    new Stack(
                        Map.of(
                            "QUORIDOR_BCRYPT_COST", "4", "QUORIDOR_ADMIN_PASSWORD", adminPassword),
                        replicas),
                Stack::close)
            .start();
    api = lifetime.open(() -> new Api(stack.url()), Api::close);
    load = new Load(api);
    tables = new Tables(stack.database());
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

  List<Account> players(int count) {
    progress("registering %d players", count);
    List<Account> players = load.all(count, Load.AT_ONCE, number -> register("bench" + names++));
    awaitEvents();
    return players;
  }

  Account admin() {
    return Account.of(
        api.await(
            () ->
                api.insist(
                    () ->
                        api.post(
                            "/auth/login",
                            null,
                            JsonObject.of("username", "admin", "password", adminPassword)))));
  }

  private Future<Account> register(String name) {
    return api.insist(() -> api.register(name)).map(Account::of);
  }

  void awaitEvents() {
    while (tables.number("select count(*) from events.deliveries where not parked") > 0) {
      Processes.pause(POLL);
    }
  }

  /**
   * Enough gateways for the sockets: each takes two open files, of which a process has only so
   * many.
   */
  List<URI> gateways(int sockets) {
    long files =
        ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                .getMaxFileDescriptorCount()
            - 1000;
    check(sockets < files, "it needs " + (sockets + 1000) + " open files: raise ulimit -n");
    return 2L * sockets < files ? List.of(stack.url()) : List.of(stack.url(), extraGateway());
  }

  private URI extraGateway() {
    Map<String, String> services =
        Stream.of(Service.values())
            .collect(
                Collectors.toMap(
                    service -> "QUORIDOR_" + service.name() + "_URL",
                    service ->
                        stack.replicasOf(service).stream()
                            .map(URI::toString)
                            .collect(Collectors.joining(","))));
    URI url = URI.create("http://127.0.0.1:" + Processes.freePort());
    Process gateway =
        lifetime.open(
            () ->
                Processes.startTethered(
                    Stack.command(services, "gateway", "--port", url.getPort()),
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

  /** The server's memory: services, gateways and PostgreSQL. */
  long serverMegabytes() {
    return Usage.megabytes(Stream.concat(stack.processes(), extraGateways.stream()));
  }
}
