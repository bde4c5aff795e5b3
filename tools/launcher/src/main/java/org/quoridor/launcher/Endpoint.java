package org.quoridor.launcher;

import io.netty.channel.epoll.Epoll;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.quoridor.postgres.Processes;

/**
 * Where one replica listens: on a loopback port, and if it can on a Unix socket too. The gateway
 * prefers the socket, as a message through it costs the kernel much less.
 */
record Endpoint(URI url, Optional<Path> socket) {
  private static final String SUFFIX = ".sock";

  /**
   * Picks a free port, and names the socket after it. With a fixed name, a killed launcher's
   * services would delete their successors' sockets as they stop.
   */
  static Endpoint free(Path folder) {
    URI url = freePort().url();
    return new Endpoint(
        url, Optional.of(folder.resolve(url.getPort() + SUFFIX)).filter(Endpoint::usable));
  }

  /** A free port, without a Unix socket. */
  static Endpoint freePort() {
    return new Endpoint(URI.create("http://127.0.0.1:" + Processes.freePort()), Optional.empty());
  }

  /** Deletes the sockets that an earlier server has left. */
  static void clear(Path folder) {
    try (DirectoryStream<Path> sockets = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
      for (Path socket : sockets) {
        Files.deleteIfExists(socket);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean usable(Path socket) {
    // Quarkus would take a dollar sign in a setting for the start of an expression.
    if (!Epoll.isAvailable() || socket.toString().contains("$")) {
      return false;
    }
    try (ServerSocketChannel trial = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      trial.bind(UnixDomainSocketAddress.of(socket));
      Files.delete(socket);
      return true;
    } catch (IOException tooLongOrNotOnThisFileSystem) {
      return false;
    }
  }

  URI forGateway() {
    return socket.map(Path::toUri).orElse(url);
  }

  Map<String, String> asSettings() {
    Map<String, String> settings = new HashMap<>();
    settings.put("QUARKUS_HTTP_HOST", url.getHost());
    settings.put("QUARKUS_HTTP_PORT", String.valueOf(url.getPort()));
    socket.ifPresent(
        path -> {
          settings.put("QUARKUS_HTTP_DOMAIN_SOCKET_ENABLED", "true");
          settings.put("QUARKUS_HTTP_DOMAIN_SOCKET", path.toString());
          // The list of trusted proxies cannot name a Unix socket. An empty list trusts every
          // peer, which is safe because the replica listens only on this machine.
          settings.put("QUARKUS_HTTP_PROXY_TRUSTED_PROXIES", "");
        });
    return settings;
  }
}
