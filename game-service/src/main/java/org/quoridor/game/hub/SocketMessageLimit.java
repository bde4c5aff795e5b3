package org.quoridor.game.hub;

import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpServerOptions;
import jakarta.inject.Singleton;

/** Limits WebSocket message size on every listener. Quarkus's own settings skip a Unix socket. */
@Singleton
class SocketMessageLimit implements HttpServerOptionsCustomizer {
  /** The longest legitimate message from a client carries a token. */
  private static final int MAX_BYTES = 8 * 1024;

  @Override
  public void customizeHttpServer(HttpServerOptions options) {
    options.setMaxWebSocketFrameSize(MAX_BYTES).setMaxWebSocketMessageSize(MAX_BYTES);
  }

  @Override
  public void customizeHttpsServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }

  @Override
  public void customizeDomainSocketServer(HttpServerOptions options) {
    customizeHttpServer(options);
  }
}
