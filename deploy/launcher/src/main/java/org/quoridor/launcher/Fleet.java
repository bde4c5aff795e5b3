package org.quoridor.launcher;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;

/** The services' processes: their ports, their settings and their JVMs. */
final class Fleet {
  private final Map<Service, List<Endpoint>> endpoints = new EnumMap<>(Service.class);
  private final int innerPort = Processes.freePort();
  private final List<Child> children = new ArrayList<>();
  private final List<HangWatcher> hangWatchers = new ArrayList<>();
  private final Duration hangPatience = HangDetector.configuredPatience();
  private final DataDirectory data;

  Fleet(int replicas, DataDirectory data) {
    this.data = data;
    Endpoint.clear(data.run());
    for (Service service : Service.values()) {
      endpoints.put(
          service, Stream.generate(() -> Endpoint.free(data.run())).limit(replicas).toList());
    }
  }

  private static String name(Service service, int replica) {
    return replica == 0 ? service.toString() : service + "-" + (replica + 1);
  }

  /** Where the gateway reaches each replica. */
  Map<Service, List<URI>> addresses() {
    Map<Service, List<URI>> addresses = new EnumMap<>(Service.class);
    endpoints.forEach(
        (service, replicas) ->
            addresses.put(service, replicas.stream().map(Endpoint::forGateway).toList()));
    return addresses;
  }

  int innerPort() {
    return innerPort;
  }

  List<Child> children() {
    return children;
  }

  Fleet start(Map<Service, Login> logins, Map<String, String> extraSettings) {
    JsonArray targets = new JsonArray();
    endpoints.forEach(
        (service, replicas) -> {
          List<String> command =
              command(service, Installation.stage(service, data.run(service.toString())));
          for (Endpoint replica : replicas) {
            Map<String, String> settings = new HashMap<>(extraSettings);
            settings.putAll(Objects.requireNonNull(logins.get(service)).asSettings());
            settings.putAll(replica.asSettings());
            settings.putAll(sharedSettings());
            Child child =
                new Child(
                    name(service, replicas.indexOf(replica)),
                    log -> Processes.startTethered(command, settings, "TERM", log),
                    "TERM",
                    data);
            children.add(child);
            hangWatchers.add(new HangWatcher(child, replica.url(), hangPatience));
          }
          targets.add(
              new JsonObject()
                  .put("targets", replicas.stream().map(it -> it.url().getAuthority()).toList())
                  .put("labels", new JsonObject().put("service", service.key())));
        });
    targets.add(
        new JsonObject()
            .put("targets", List.of("127.0.0.1:" + innerPort))
            .put("labels", new JsonObject().put("service", "gateway")));
    Folders.write(data.run("prometheus-targets.json"), targets.encodePrettily());
    return this;
  }

  /** From now on, restarts each service that dies or hangs. */
  void keepAlive() {
    children.forEach(Child::keepAlive);
    if (!hangPatience.isZero()) {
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
        // Otherwise the C library keeps an arena of freed memory for every busy thread.
        "MALLOC_ARENA_MAX",
        "2");
  }

  private static List<String> command(Service service, Path jar) {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // Heaps this small are collected soonest by one thread, and grow only as far as
                // they must.
                "-XX:+UseSerialGC",
                "-Xms96m",
                service == Service.GAME ? "-Xmx768m" : "-Xmx384m",
                "-Xmn48m",
                // The frameworks' call chains are deep. Inlining less of them brings a service to
                // full speed much sooner, and costs it none.
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=1000",
                "-XX:FreqInlineSize=150",
                "-XX:+ExitOnOutOfMemoryError",
                "-Dfile.encoding=UTF-8"));
    if (service == Service.MATCHMAKING && Runtime.getRuntime().availableProcessors() <= 2) {
      // It has no hot loop, and on so few cores optimising its code takes more than it gives back.
      command.add("-XX:TieredStopAtLevel=1");
    }
    Settings.get("QUORIDOR_JAVA_OPTIONS")
        .ifPresent(options -> command.addAll(List.of(options.strip().split("\\s+"))));
    command.addAll(List.of("-jar", jar.toString()));
    return command;
  }

  void stop() {
    children.forEach(Child::beginStop);
    children.forEach(Child::stop);
  }
}
