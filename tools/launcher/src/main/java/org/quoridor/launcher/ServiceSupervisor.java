package org.quoridor.launcher;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;

/** Starts, restarts and stops the services' processes, and assigns their ports and settings. */
final class ServiceSupervisor {
  /** More would need more connections than the private PostgreSQL takes. */
  static final int MAX_REPLICAS = 3;

  private final Map<Service, List<URI>> endpoints = new EnumMap<>(Service.class);
  private final int innerPort = Processes.freePort();
  private final List<SupervisedProcess> children = new ArrayList<>();
  private final List<HangWatcher> hangWatchers = new ArrayList<>();
  private final Duration hangTimeout = HangDetector.configuredTimeout();
  private final @Nullable Service devService;
  private final DataDirectory data;

  /** {@code devService}, if any, runs from its sources under {@code mvn quarkus:dev}. */
  ServiceSupervisor(int replicas, @Nullable Service devService, DataDirectory data) {
    this.devService = devService;
    this.data = data;

    for (Service service : Service.values()) {
      IntStream.range(0, MAX_REPLICAS)
          .forEach(replica -> SupervisedProcess.stopLeftover(name(service, replica), data));
      // The first release kept its copy of a service here.
      Folders.delete(data.run(service.toString()));
    }
    for (Service service : Service.values()) {
      endpoints.put(
          service,
          Stream.generate(() -> URI.create("http://127.0.0.1:" + Processes.freePort()))
              .limit(replicas)
              .toList());
    }
  }

  private static String name(Service service, int replica) {
    return replica == 0 ? service.toString() : service + "-" + (replica + 1);
  }

  /** Where the gateway reaches each replica. */
  Map<Service, List<URI>> addresses() {
    return endpoints;
  }

  int innerPort() {
    return innerPort;
  }

  List<SupervisedProcess> children() {
    return children;
  }

  ServiceSupervisor start(
      StagedServices staged, Map<Service, Login> logins, Map<String, String> extraSettings) {
    JsonArray targets = new JsonArray();
    endpoints.forEach(
        (service, replicas) -> {
          List<String> command =
              service == devService ? devCommand(service) : command(service, staged);
          for (URI replica : replicas) {
            Map<String, String> settings = new HashMap<>(extraSettings);
            settings.putAll(Objects.requireNonNull(logins.get(service)).asSettings());
            settings.put("QUARKUS_HTTP_HOST", replica.getHost());
            settings.put("QUARKUS_HTTP_PORT", String.valueOf(replica.getPort()));
            settings.putAll(sharedSettings());
            SupervisedProcess child =
                new SupervisedProcess(
                    name(service, replicas.indexOf(replica)),
                    log -> Processes.startTethered(command, settings, "TERM", log),
                    "TERM",
                    data);
            children.add(child);
            // A service that is recompiling, or stopped at a breakpoint, has not hung.
            if (service != devService) {
              hangWatchers.add(new HangWatcher(child, replica, hangTimeout));
            }
          }
          targets.add(
              scrapeGroup(service.key(), replicas.stream().map(URI::getAuthority).toList()));
        });
    targets.add(scrapeGroup("gateway", List.of("127.0.0.1:" + innerPort)));
    Folders.write(data.run("prometheus-targets.json"), targets.encodePrettily());
    return this;
  }

  private static JsonObject scrapeGroup(String service, List<String> addresses) {
    return JsonObject.of("targets", addresses, "labels", JsonObject.of("service", service));
  }

  /** From now on, restarts each service that dies or hangs. */
  void keepAlive() {
    children.forEach(SupervisedProcess::keepAlive);
    if (!hangTimeout.isZero()) {
      hangWatchers.forEach(HangWatcher::start);
    }
  }

  private Map<String, String> sharedSettings() {
    String inner = "http://127.0.0.1:" + innerPort;
    return Map.of(
        "QUORIDOR_GATEWAY_URL",
        inner,
        "QUORIDOR_GAME_URL",
        inner,
        "QUORIDOR_RATING_URL",
        inner,
        "QUORIDOR_MATCHMAKING_URL",
        inner);
  }

  private List<String> command(Service service, StagedServices staged) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Installation.java(),
                // By this, a later launcher knows a process that this one has left.
                "-Dquoridor.run=" + data.run()));
    command.addAll(JvmOptions.of(service));
    Settings.get("QUORIDOR_JAVA_OPTIONS")
        .ifPresent(options -> command.addAll(List.of(options.strip().split("\\s+"))));
    command.addAll(staged.javaArguments(service));
    return command;
  }

  private static List<String> devCommand(Service service) {
    String pom = Installation.home().resolve("pom.xml").toString();
    // Compiling first lets Maven find sibling modules without installing them.
    String arguments =
        "-B -pl %s -am compile quarkus:dev -Dquarkus.console.enabled=false -Dquarkus.test.continuous-testing=disabled"
            .formatted(service);
    return Stream.concat(Stream.of("mvn", "-f", pom), Stream.of(arguments.split(" "))).toList();
  }

  void stop() {
    children.forEach(SupervisedProcess::beginStop);
    children.forEach(SupervisedProcess::stop);
  }
}
