package org.quoridor.launcher;

import java.nio.file.Files;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Login;
import org.quoridor.postgres.Processes;
import org.quoridor.postgres.Schemas;

/** Where the services keep their data: the data directory's own PostgreSQL, or the operator's. */
final class Databases {
  private static final String SHARED = "QUORIDOR_DATABASE_URL";
  private static final String PORT_FILE = "postgres.port";
  private static final Duration START_TIMEOUT = Duration.ofMinutes(5);

  private Databases() {}

  /**
   * The owner's login to the database that the services share. A private one is started, and kept
   * alive.
   */
  static Login shared(DataDirectory data, ResourceScope scope) {
    return external(SHARED).orElseGet(() -> startPrivate(data, scope));
  }

  /** The owner's login to the shared database of a server that another process runs. */
  static Login ofRunningServer(DataDirectory data) {
    return external(SHARED)
        .orElseGet(
            () -> Cluster.login(data.root(), Integer.parseInt(Folders.read(data.run(PORT_FILE)))));
  }

  /** Whether there is any data to open. */
  static boolean exist(DataDirectory data) {
    return external(SHARED).isPresent() || Files.isDirectory(data.root().resolve("postgres"));
  }

  /** Whether the services have databases of their own. */
  static boolean separate() {
    return Stream.of(Service.values()).anyMatch(service -> own(service).isPresent());
  }

  /**
   * Creates each service's schema and role if needed, in the shared database if there is one, and
   * returns their logins.
   */
  static Map<Service, Login> provision(Optional<Login> shared) {
    Map<Service, Login> logins = new EnumMap<>(Service.class);
    if (shared.isPresent()) {
      Schemas schemas = Schemas.provision(shared.get());
      Stream.of(Service.values())
          .forEach(service -> logins.put(service, schemas.login(service.key())));
      return logins;
    }
    if (Settings.get("QUORIDOR_KAFKA").filter("true"::equalsIgnoreCase).isEmpty()) {
      throw new OperatorError(
          "Services with databases of their own exchange events through Kafka: set"
              + " QUORIDOR_KAFKA=true and KAFKA_BOOTSTRAP_SERVERS.");
    }
    for (Service service : Service.values()) {
      Login owner =
          own(service)
              .orElseThrow(
                  () ->
                      new OperatorError(
                          "Another service has a database of its own: set "
                              + setting(service)
                              + " too."));
      logins.put(service, Schemas.provision(owner).login(service.key()));
    }
    return logins;
  }

  /** Backups take one snapshot of everything, which several databases cannot give. */
  static void requireOne() {
    if (separate()) {
      throw new OperatorError(
          "Each service has a database of its own: back up and restore each with PostgreSQL's"
              + " tools.");
    }
  }

  private static String setting(Service service) {
    return "QUORIDOR_" + service.name() + "_DATABASE_URL";
  }

  private static Optional<Login> own(Service service) {
    return external(setting(service));
  }

  private static Optional<Login> external(String setting) {
    return Settings.get(setting).map(url -> Login.parse(setting, url));
  }

  private static Login startPrivate(DataDirectory data, ResourceScope scope) {
    int port = Processes.freePort();
    Cluster cluster = new Cluster(data.root(), port);
    SupervisedProcess postgres =
        scope.open(
            () -> new SupervisedProcess("postgres", cluster::start, Cluster.STOP_SIGNAL, data),
            SupervisedProcess::stop);
    if (!SupervisedProcess.awaitStartup(List.of(postgres), cluster::accepting, START_TIMEOUT)) {
      throw new OperatorError("PostgreSQL takes no connections: see " + data.log("postgres") + ".");
    }
    postgres.keepAlive();
    Folders.write(data.run(PORT_FILE), String.valueOf(port));
    return cluster.login();
  }
}
