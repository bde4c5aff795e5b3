package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.testing.Answer;

class GatewayIT {
  private final Server server = Shared.server();

  /** Sends the target exactly as it is written, which no HTTP client will. */
  private String raw(String target) throws IOException {
    try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
      socket
          .getOutputStream()
          .write(
              ("GET " + target + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));
      return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"q/metrics", "internal/v1/queue-game"})
  void theServicesOwnRoutesCannotBeReachedHoweverTheyAreSpelled(String route) throws IOException {
    String escaped = "%" + Integer.toHexString(route.charAt(0)) + route.substring(1);
    for (String target :
        List.of(
            "/" + route,
            "//" + route,
            "/./" + route,
            "/" + escaped,
            "/" + route.toUpperCase(Locale.ROOT),
            "/" + route.replaceFirst("/", ";a/"),
            "/" + route.replace("/", "%2f"),
            "/api/v1/games/../../../" + route,
            "/api/v1/auth/%2e%2e/%2E%2E/.%2e/" + route,
            "/api/v1/queue/..;/..;/..;/" + route,
            "/.well-known/../" + route,
            "/t/..%2f" + route,
            "/q/health/../../" + route,
            "http://test/" + route,
            route)) {
      assertThat(raw(target)).as(target).startsWith("HTTP/1.1 404").contains("not_found");
    }
  }

  @Test
  void whatIsTooLongOrMalformedGetsAProblem() throws IOException {
    assertThat(raw("/api/v1/games?player=" + "x".repeat(5000))).contains(" 414 ", "uri_too_long");
    assertThat(raw("/api/v1/games/%zz")).contains(" 400 ", "two hex digits");
    new Answer(server.anonymous().request().header("X-Padding", "x".repeat(17_000)).get("/queue"))
        .isProblem(431, "headers_too_large");
    server
        .anonymous()
        .post("/analysis/position", "{'moves': '" + "e2 ".repeat(30_000) + "'}")
        .isProblem(413, "too_large", "64 KiB");
  }

  @Test
  void aRefusedSocketKeepsItsProblem() {
    new Answer(
            server
                .anonymous()
                .request()
                .header("Upgrade", "websocket")
                .header("Connection", "Upgrade")
                .get("/games/none/socket"))
        .isProblem(404, "not_found");
  }

  @Test
  void anEventStreamIsStreamedEvenIfItAsksForAnUpgrade() throws IOException {
    Match match = server.table("", List.of(server.guest(), server.guest()));
    try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
      socket.setSoTimeout(60_000);
      socket
          .getOutputStream()
          .write(
              ("GET /api/v1"
                      + match.path()
                      + "/events HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\n\r\n")
                  .getBytes(StandardCharsets.UTF_8));

      assertThat(socket.getInputStream().readNBytes(400)).asString().contains("snapshot");
    }
  }

  @Test
  void anEventStreamAndAnExportReachAnHttp10Client() throws IOException {
    Match match = server.ratedGame();
    try (Socket stream = http10(match.path() + "/events");
        Socket export = http10("/games/export?player=" + match.seats().get(0).name())) {
      assertThat(stream.getInputStream().readNBytes(400))
          .asString()
          .contains("text/event-stream", "\r\n\r\ndata: {\"type\":\"snapshot\"");
      assertThat(export.getInputStream().readAllBytes())
          .asString()
          .contains("\r\n\r\n{", match.id())
          .endsWith("}\n");
    }
  }

  private Socket http10(String path) throws IOException {
    Socket socket = new Socket(server.url().getHost(), server.url().getPort());
    socket.setSoTimeout(60_000);
    socket
        .getOutputStream()
        .write(("GET /api/v1" + path + " HTTP/1.0\r\n\r\n").getBytes(StandardCharsets.UTF_8));
    return socket;
  }

  @Test
  void onlyTheConfiguredOriginsMayReadAnswers() {
    Function<String, Answer> preflight =
        origin ->
            new Answer(server.anonymous().request().header("Origin", origin).options("/games"));

    assertThat(
            preflight
                .apply("https://play.example")
                .is(204)
                .response()
                .header("Access-Control-Allow-Headers"))
        .contains("Authorization");
    assertThat(
            preflight
                .apply("https://other.example")
                .response()
                .header("Access-Control-Allow-Origin"))
        .isNull();
    assertThat(
            server
                .anonymous()
                .request()
                .header("Origin", "https://play.example")
                .get("/games/none")
                .header("Access-Control-Allow-Origin"))
        .isEqualTo("https://play.example");
  }

  @Test
  void aStrangersForwardingHeadersDoNotReachALink() {
    Answer table =
        new Answer(
            server
                .guest()
                .http()
                .request()
                .header("X-Forwarded-Host", "other.example")
                .header("X-Forwarded-Proto", "https")
                .header("Forwarded", "host=other.example")
                .body("{\"opponent\": \"friend\"}")
                .post("/games"));

    table.has("/joinUrl", server.url() + "/t/" + table.text("/code"));
  }

  @Test
  void theOpenApiUiIsServedWithItsFiles() {
    String page = server.anonymous().getRaw("/q/swagger-ui").is(200).response().asString();

    assertThat(Pattern.compile("/q/swagger-ui/[\\w.]+").matcher(page).results())
        .hasSize(3)
        .allSatisfy(file -> server.anonymous().getRaw(file.group()).is(200));
  }
}
