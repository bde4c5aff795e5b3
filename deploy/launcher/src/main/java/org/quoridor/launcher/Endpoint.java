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
   * The socket is named after the port. A killed launcher's services delete their sockets as they
   * stop, and so would delete a successor's of the same name.
   */
  static Endpoint free(Path folder) {
    int port = Processes.freePort();
    return new Endpoint(
        URI.create("http://127.0.0.1:" + port),
        Optional.of(folder.resolve(port + SUFFIX)).filter(Endpoint::usable));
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
          // A list of proxies cannot name a socket. With none, all who reach the replica are
          // believed, and only this machine does.
          settings.put("QUARKUS_HTTP_PROXY_TRUSTED_PROXIES", "");
        });
    return settings;
  }
}
