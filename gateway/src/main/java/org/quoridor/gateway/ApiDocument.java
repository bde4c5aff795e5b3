package org.quoridor.gateway;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Merges the services' OpenAPI documents. For an unreachable service it uses the last one fetched.
 */
final class ApiDocument {
  private static final Duration TIMEOUT = Duration.ofSeconds(5);

  /**
   * The UI shows the tags in this order, after the dashboard's: the admin's, and then those of a
   * first game.
   */
  private static final List<String> TAGS =
      List.of(
          "Admin: site",
          "Admin: players",
          "Admin: games",
          "Admin: queue",
          "Admin: tournaments",
          "Admin: notifications",
          "Accounts",
          "Queue",
          "Challenges",
          "Tournaments",
          "Play",
          "Live",
          "Tables",
          "History",
          "Analysis",
          "Players");

  /** Merging is slow enough to delay moves, so the result is cached for this long. */
  private static final Duration CACHE_TTL = Duration.ofSeconds(30);

  private Future<Documents> last = Future.failedFuture("Nobody has asked yet");
  private long lastAt;
  private final AdminDashboard dashboard = new AdminDashboard();
  private final Map<Service, JsonObject> parts = new ConcurrentHashMap<>();
  private final Collection<Upstream> upstreams;

  ApiDocument(Collection<Upstream> upstreams) {
    this.upstreams = upstreams;
  }

  /** The API's two descriptions. */
  record Documents(Buffer openApi, Buffer asyncApi) {
    static Documents of(JsonObject openApi) {
      return new Documents(
          Buffer.buffer(openApi.encodePrettily() + "\n"),
          Buffer.buffer(AsyncApiDocument.of(openApi).encodePrettily() + "\n"));
    }
  }

  void send(HttpServerResponse response, HttpClient client, Function<Documents, Buffer> wanted) {
    current(client)
        .onSuccess(
            document ->
                response.putHeader("Content-Type", "application/json").end(wanted.apply(document)))
        .onFailure(failure -> Problem.unavailable(firstMissing()).send(response));
  }

  private Service firstMissing() {
    return Stream.of(Service.values())
        .filter(service -> !parts.containsKey(service))
        .findFirst()
        .orElse(Service.GAME);
  }

  private synchronized Future<Documents> current(HttpClient client) {
    if (last.failed() || System.nanoTime() - lastAt > CACHE_TTL.toNanos()) {
      lastAt = System.nanoTime();
      last =
          Future.join(upstreams.stream().map(upstream -> fetch(upstream, client)).toList())
              .transform(
                  done ->
                      parts.size() < upstreams.size()
                          ? Future.failedFuture(done.cause())
                          : Future.succeededFuture(Documents.of(merged())));
    }
    return last;
  }

  private Future<?> fetch(Upstream upstream, HttpClient client) {
    return upstream
        .connect(client)
        .map(Upstream.Call::request)
        .compose(
            request ->
                request
                    .setURI("/q/openapi?format=json")
                    .idleTimeout(TIMEOUT.toMillis())
                    .send()
                    .compose(HttpClientResponse::body))
        .map(JsonObject::new)
        .onSuccess(part -> parts.put(upstream.service, part));
  }

  private JsonObject merged() {
    JsonObject paths = new JsonObject(new TreeMap<>());
    JsonObject schemas = new JsonObject(new TreeMap<>());
    JsonObject security = new JsonObject();
    Map<String, JsonObject> tags = new LinkedHashMap<>();
    TAGS.forEach(name -> tags.put(name, new JsonObject()));
    for (JsonObject part : new TreeMap<>(parts).values()) {
      paths.mergeIn(part.getJsonObject("paths"));
      // Merged in depth, as each service adds its own members to the schema Problem.
      schemas.mergeIn(part.getJsonObject("components").getJsonObject("schemas").copy(), true);
      security.mergeIn(part.getJsonObject("components").getJsonObject("securitySchemes"));
      part.getJsonArray("tags").stream()
          .map(JsonObject.class::cast)
          .forEach(
              tag ->
                  tags.computeIfAbsent(tag.getString("name"), name -> new JsonObject())
                      .mergeIn(tag));
    }
    MessageUnions.addTo(schemas);
    JsonObject document =
        new JsonObject()
            .put("openapi", "3.0.3")
            .put(
                "info",
                new JsonObject()
                    .put("title", "Quoridor Server")
                    .put("version", ApiDocument.class.getPackage().getImplementationVersion())
                    .put(
                        "description",
                        "Rated online Quoridor. In the OpenAPI UI, Authorize takes a username and a"
                            + " password. Errors are `application/problem+json` with a stable"
                            + " `code`."))
            .put("servers", JsonArray.of(JsonObject.of("url", "/")))
            .put("tags", new JsonArray(new ArrayList<>(tags.values())))
            .put("paths", paths)
            .put("components", JsonObject.of("schemas", schemas, "securitySchemes", security));
    dashboard.addTo(document);
    return document;
  }
}
