package org.quoridor.system;

import java.util.HashMap;
import java.util.Map;
import org.quoridor.testing.Receiver;

/** Running servers for the tests that need no special one. They are stopped when the tests end. */
public final class Shared {
  private static final Map<String, Server> SERVERS = new HashMap<>();

  /** Both servers may push to it. */
  public static final Receiver PUSH_SERVICE = new Receiver(0);

  private Shared() {}

  /** No test may stop or damage this one. */
  public static Server server() {
    return named(
        "ordinary",
        Map.of(
            "QUORIDOR_CORS_ORIGINS",
            "https://play.example",
            "QUORIDOR_ANALYSIS_MAX_LOAD",
            "100",
            "QUORIDOR_PUSH_ORIGINS",
            PUSH_SERVICE.origin()));
  }

  /** For the tests that kill or hang its parts. Each leaves it running. */
  public static Server serverToBreak() {
    return named("to break", Map.of("QUORIDOR_PUSH_ORIGINS", PUSH_SERVICE.origin()));
  }

  private static synchronized Server named(String name, Map<String, String> settings) {
    return SERVERS.computeIfAbsent(
        name,
        any -> {
          Server server = new Server(settings, 1);
          Runtime.getRuntime().addShutdownHook(new Thread(server::close));
          server.stack().start();
          return server;
        });
  }
}
