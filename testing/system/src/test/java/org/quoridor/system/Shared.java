package org.quoridor.system;

import java.util.Map;

/** One running server for all the tests that need no special one. It is stopped when they end. */
public final class Shared {
  private static Server server;

  private Shared() {}

  public static synchronized Server server() {
    if (server == null) {
      server =
          new Server(
              Map.of(
                  "QUORIDOR_CORS_ORIGINS",
                  "https://play.example",
                  "QUORIDOR_ANALYSIS_MAX_LOAD",
                  "100"),
              1);
      Runtime.getRuntime().addShutdownHook(new Thread(server::close));
      server.stack().start();
    }
    return server;
  }
}
