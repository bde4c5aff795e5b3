package org.quoridor.testing;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quoridor.postgres.Cluster;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;
import org.quoridor.postgres.Schemas;

/** A real PostgreSQL for the service under test, started as the launcher starts it. */
public class PostgresTestResource implements QuarkusTestResourceLifecycleManager {
  private final Path home = Folders.temporary("quoridor-test");
  private String service = "";
  private @Nullable Process server;

  @Override
  public void init(Map<String, String> arguments) {
    service = arguments.getOrDefault("service", "");
  }

  @Override
  public Map<String, String> start() {
    Cluster cluster = new Cluster(home, Processes.freePort());
    server = cluster.startAndWait(home.resolve("postgres.log"));
    Map<String, String> settings =
        new HashMap<>(Schemas.provision(cluster.login()).login(service).asSettings());
    String neighbours = "http://127.0.0.1:" + Processes.freePort();
    settings.put("quoridor.rating-url", neighbours);
    settings.put("quoridor.game-url", neighbours);
    settings.put("quoridor.matchmaking-url", neighbours);
    settings.put("quoridor.analysis-max-load", "100");
    settings.put("quarkus.http.test-port", String.valueOf(Processes.freePort()));
    return settings;
  }

  @Override
  public void stop() {
    if (server != null) {
      Processes.stop(server.toHandle(), Cluster.STOP_SIGNAL, Duration.ofSeconds(10));
    }
    Folders.delete(home);
  }
}
