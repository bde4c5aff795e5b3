package org.quoridor.game.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WebRoutesTest {
  /** What the routes behind these answer, to show that a request was left to them. */
  private static final int PASSED_ON = 418;

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static Vertx vertx;
  private static int port;

  private final String script = "/static/" + Site.fromClassPath().version() + "/js/main.js";

  @BeforeAll
  static void serve() throws Exception {
    vertx = Vertx.vertx();
    Router router = Router.router(vertx);
    new WebRoutes(Site.fromClassPath(), request -> CompletableFuture.completedFuture(""))
        .register(router);
    router.route().handler(route -> route.response().setStatusCode(PASSED_ON).end());
    port =
        vertx
            .createHttpServer()
            .requestHandler(router)
            .listen(0, "127.0.0.1")
            .toCompletionStage()
            .toCompletableFuture()
            .get()
            .actualPort();
  }

  @AfterAll
  static void stop() {
    vertx.close();
  }

  private static HttpResponse<byte[]> get(String path, String header, String value)
      throws Exception {
    return HTTP.send(
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
            .header(header, value)
            .build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  private static HttpResponse<byte[]> browse(String path) throws Exception {
    return get(path, "Accept", "text/html");
  }

  private static String header(HttpResponse<?> response, String name) {
    return response.headers().firstValue(name).orElse("");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/t/ACDE2345", "/game/1/review", "/player/%D0%AF%D0%BD", "/rules/"})
  void everyViewIsThePageUnderAStrictPolicy(String path) throws Exception {
    HttpResponse<byte[]> page = get(path, "Accept", "*/*");
    assertThat(page.statusCode()).isEqualTo(200);
    assertThat(page.body()).asString().contains(script);
    assertThat(header(page, "Cache-Control")).isEqualTo("no-cache");
    assertThat(header(page, "Content-Security-Policy"))
        .startsWith("default-src 'none'")
        .doesNotContain("unsafe", "*", "http");
  }

  @Test
  void anUnknownPathIsAPageOnlyForABrowser() throws Exception {
    assertThat(browse("/nowhere").statusCode()).isEqualTo(404);
    assertThat(browse("/nowhere").body()).asString().contains(script);
    assertThat(get("/nowhere", "Accept", "*/*").statusCode()).isEqualTo(PASSED_ON);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/api/v1/nowhere", "/q/health", "/static/1/js/none.js", "/static/1/index.html"})
  void whatIsNotTheClientsIsLeftToOtherRoutes(String path) throws Exception {
    assertThat(browse(path).statusCode()).isEqualTo(PASSED_ON);
  }

  @Test
  void onlyThePresentVersionIsCachedForGood() throws Exception {
    assertThat(header(browse(script), "Cache-Control")).contains("immutable");
    assertThat(header(browse("/static/older/js/main.js"), "Cache-Control")).isEqualTo("no-store");
    assertThat(header(browse("/service-worker.js"), "Cache-Control")).isEqualTo("no-cache");
  }

  @Test
  void aFileIsCompressedForThoseWhoAcceptThat() throws Exception {
    HttpResponse<byte[]> plain = get(script, "Accept-Encoding", "br, gzip;q=0");
    HttpResponse<byte[]> packed = get(script, "Accept-Encoding", "gzip;q=0.5, br");
    assertThat(header(plain, "Content-Encoding")).isEmpty();
    assertThat(header(packed, "Content-Type")).startsWith("text/javascript");
    assertThat(new GZIPInputStream(new ByteArrayInputStream(packed.body())))
        .hasBinaryContent(plain.body());
  }
}
