package org.quoridor.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quoridor.engine.Move;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;
import org.quoridor.workbench.client.SimpleBot;

/** The server behind the real nginx and the real Caddy, over TLS. */
class ReverseProxyIT {
  /** More wrong passwords than one address may try. */
  private static final int TOO_MANY = 15;

  private static Server server;

  private final int port = Processes.freePort();
  private final URI site = URI.create("https://localhost:" + port);
  @TempDir private Path folder;
  private Daemon daemon;
  private SSLContext tls;
  private HttpClient client;

  private void start(ReverseProxy proxy) {
    Daemon.assumeInstalled(proxy.program);
    if (server == null) {
      server =
          new Server(
              Map.of("QUORIDOR_TRUSTED_PROXIES", "127.0.0.1", "QUORIDOR_RATE_LIMITS", "on"), 1);
      server.stack().start();
    }
    daemon = proxy.start(folder, port, server.url());
    HttpRequest health = HttpRequest.newBuilder(site.resolve("/q/health")).build();
    daemon.await(
        () -> {
          tls = proxy.trust(folder);
          client = HttpClient.newBuilder().sslContext(tls).build();
          return client.send(health, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        });
  }

  @AfterEach
  void stopTheProxy() {
    if (daemon != null) {
      daemon.close();
    }
  }

  @AfterAll
  static void stopTheServer() {
    if (server != null) {
      server.close();
    }
  }

  @ParameterizedTest
  @EnumSource
  void friendsMeetByALinkAndPlayOnASocketAndAnEventStream(ReverseProxy proxy) throws Exception {
    start(proxy);
    Http host = guest();
    Http friend = guest();

    JsonNode table = post(host, "/games", "{'opponent': 'friend', 'seat': 0}");
    String code = table.get("code").asText();
    String game = "/games/" + table.get("id").asText();
    assertThat(table.get("joinUrl").asText()).isEqualTo(site + "/t/" + code);

    try (StreamClient socket = StreamClient.socket(client, host, game)) {
      assertThat(socket.next("snapshot").at("/game/joinUrl")).isEqualTo(table.get("joinUrl"));
      post(friend, "/tables/" + code + "/join", "{}");
      socket.next("snapshot");
      try (StreamClient events = StreamClient.events(client, friend, game)) {
        events.next("snapshot");
        List<Move> moves = SimpleBot.game(new Random(1));
        for (int ply = 0; ply < moves.size(); ply++) {
          String move = moves.get(ply).toString();
          if (ply % 2 == 0) {
            socket.move(move, ply);
          } else {
            post(friend, game + "/moves", "{'move': '%s', 'ply': %d}".formatted(move, ply));
          }
          assertThat(socket.next("move").get("move").asText()).isEqualTo(move);
          assertThat(events.next("move").get("move").asText()).isEqualTo(move);
        }
        assertThat(socket.next("end").at("/game/reason").asText()).isEqualTo("goal");
        assertThat(events.next("end").at("/game/reason").asText()).isEqualTo("goal");
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachClientHasItsOwnRateLimitAndCannotNameAnother(ReverseProxy proxy) throws Exception {
    assumeTrue(
        System.getProperty("os.name").equals("Linux"), "Only Linux has many loopback addresses");
    start(proxy);
    String name = server.register().name();

    List<String> statuses = new ArrayList<>();
    while (statuses.size() < TOO_MANY) {
      statuses.add(wrongPassword(name, "127.0.0.2", "203.0.113." + statuses.size()));
    }

    assertThat(statuses).startsWith("401").endsWith("429");
    assertThat(wrongPassword(name, "127.0.0.3", "127.0.0.2")).isEqualTo("401");
  }

  /** The status of a login from one address that claims to be from another. */
  private String wrongPassword(String name, String from, String claimed) throws IOException {
    String body = "{\"username\": \"" + name + "\", \"password\": \"not the password\"}";
    try (Socket plain = new Socket("127.0.0.1", port, InetAddress.getByName(from), 0);
        SSLSocket socket =
            (SSLSocket) tls.getSocketFactory().createSocket(plain, "localhost", port, true)) {
      SSLParameters parameters = socket.getSSLParameters();
      parameters.setServerNames(List.of(new SNIHostName("localhost")));
      socket.setSSLParameters(parameters);
      String request =
          String.join(
              "\r\n",
              "POST /api/v1/auth/login HTTP/1.1",
              "Host: " + site.getAuthority(),
              "X-Forwarded-For: " + claimed,
              "Content-Length: " + body.length(),
              "",
              body);
      socket.getOutputStream().write(request.getBytes(UTF_8));
      return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8)
          .split(" ")[1];
    }
  }

  private Http guest() throws Exception {
    return Http.as(post(Http.anonymous(), "/auth/guest", "{}").get("accessToken").asText())
        .at(site);
  }

  private JsonNode post(Http caller, String path, String body) throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(site.resolve("/api/v1" + path))
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    if (caller.token() != null) {
      request.header("Authorization", "Bearer " + caller.token());
    }
    HttpResponse<String> answer =
        client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    assertThat(answer.statusCode()).as(answer.body()).isBetween(200, 201);
    return Answer.parse(answer.body());
  }
}
