package org.quoridor.launcher;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.nio.file.Path;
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
  private final Map<Service, List<URI>> addresses = new EnumMap<>(Service.class);
  private final int innerPort = Processes.freePort();
  private final List<Child> children = new ArrayList<>();

  Fleet(int replicas) {
    for (Service service : Service.values()) {
      addresses.put(
          service,
          Stream.generate(() -> URI.create("http://127.0.0.1:" + Processes.freePort()))
              .limit(replicas)
              .toList());
    }
  }

  Map<Service, List<URI>> addresses() {
    return addresses;
  }

  int innerPort() {
    return innerPort;
  }

  List<Child> children() {
    return children;
  }

  Fleet start(DataDirectory data, Map<Service, Login> logins, Map<String, String> extraSettings) {
    JsonArray targets = new JsonArray();
    addresses.forEach(
        (service, replicas) -> {
          List<String> command =
              command(service, Installation.stage(service, data.run(service.toString())));
          for (URI address : replicas) {
            int number = replicas.indexOf(address) + 1;
            Map<String, String> settings = new HashMap<>(extraSettings);
            settings.putAll(Objects.requireNonNull(logins.get(service)).asSettings());
            settings.putAll(network(address));
            children.add(
                new Child(
                    number == 1 ? service.toString() : service + "-" + number,
                    log -> Processes.startTethered(command, settings, "TERM", log),
                    "TERM",
                    data));
          }
          targets.add(
              new JsonObject()
                  .put("targets", replicas.stream().map(URI::getAuthority).toList())
                  .put("labels", new JsonObject().put("service", service.key())));
        });
    Folders.write(data.run("prometheus-targets.json"), targets.encodePrettily());
    return this;
  }

  private Map<String, String> network(URI address) {
    String inner = "http://127.0.0.1:" + innerPort;
    return Map.of(
        "QUARKUS_HTTP_HOST",
        address.getHost(),
        "QUARKUS_HTTP_PORT",
        String.valueOf(address.getPort()),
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
