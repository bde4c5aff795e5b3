package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LivenessProbeTest {
  private static URI local(int port) {
    return URI.create("http://127.0.0.1:" + port);
  }

  @ParameterizedTest
  @CsvSource({
    "200, '{\"status\": \"UP\"}', true",
    "503, '{\"status\": \"DOWN\"}', false",
    "503, '{\"code\": \"unavailable\"}', true"
  })
  void onlyDownIsABadAnswer(int status, String body, boolean alive) throws IOException {
    HttpServer service = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    service.createContext(
        "/q/health/live",
        exchange -> {
          exchange.sendResponseHeaders(status, body.length());
          exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
          exchange.close();
        });
    service.start();
    try {
      assertThat(LivenessProbe.alive(local(service.getAddress().getPort()), Duration.ofMinutes(1)))
          .isEqualTo(alive);
    } finally {
      service.stop(0);
    }
  }

  @Test
  void silenceAndAClosedPortAreMisses() throws IOException {
    URI address;
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      address = local(silent.getLocalPort());
      assertThat(LivenessProbe.alive(address, Duration.ofMillis(50))).isFalse();
    }
    assertThat(LivenessProbe.alive(address, Duration.ofMillis(50))).isFalse();
  }
}
