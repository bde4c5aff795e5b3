package org.quoridor.game.live;

import io.quarkus.vertx.http.HttpServerOptionsCustomizer;
import io.vertx.core.http.HttpServerOptions;
import jakarta.inject.Singleton;

/** Limits a socket's messages on every listener. Quarkus's own settings skip a Unix socket. */
@Singleton
class SocketMessageLimit implements HttpServerOptionsCustomizer {
  /** The longest message that a client has reason to send is a token. */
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
