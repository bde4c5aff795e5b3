package org.quoridor.gateway;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.QueryStringEncoder;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quoridor.gateway.SubRequests.Part;

/**
 * Serves the overview and the audit log of the whole server, by asking each service with the
 * caller's token.
 */
final class AdminReports {
  static final String OVERVIEW = "/api/v1/admin/overview";
  static final String AUDIT = "/api/v1/admin/audit";

  private static final int DEFAULT_LIMIT = 50;
  private static final List<Service> SERVICES = List.of(Service.values());
  private static final Map<Service, String> AREAS =
      Map.of(Service.GAME, "games", Service.RATING, "players", Service.MATCHMAKING, "queue");

  private final SubRequests services;

  AdminReports(SubRequests services) {
    this.services = services;
  }

  static boolean serves(HttpServerRequest request, String path) {
    return (path.equals(OVERVIEW) || path.equals(AUDIT)) && request.method().equals(HttpMethod.GET);
  }

  void serve(HttpServerRequest request) {
    Map<String, List<String>> query;
    try {
      query = new QueryStringDecoder(request.uri()).parameters();
    } catch (IllegalArgumentException e) {
      Problem.BROKEN_ESCAPE.send(request.response());
      return;
    }
    if (request.path().equals(OVERVIEW)) {
      askAll(request, "overview", service -> query, parts -> overview(request.response(), parts));
      return;
    }
    // The cursor is the three services' cursors, joined by dots.
    String cursor = query.getOrDefault("cursor", List.of("")).get(0);
    List<String> cursors = List.of((cursor.isEmpty() ? ".." : cursor).split("\\.", -1));
    if (cursors.size() != SERVICES.size()) {
      new Problem(400, "bad_request", "Parameter \"cursor\" must be the \"next\" of a page.")
          .send(request.response());
      return;
    }
    askAll(
        request,
        "audit",
        service -> {
          Map<String, List<String>> own = new LinkedHashMap<>(query);
          own.put("cursor", List.of(cursors.get(SERVICES.indexOf(service))));
          return own;
        },
        parts -> {
          String limit = query.getOrDefault("limit", List.of("")).get(0);
          audit(request.response(), parts, new ArrayList<>(cursors), limit);
        });
  }

  /** If a service refuses the request, the caller gets that refusal. */
  private void askAll(
      HttpServerRequest request,
      String report,
      Function<Service, Map<String, List<String>>> query,
      Consumer<List<Part>> answer) {
    HttpServerResponse response = request.response();
    Future.all(
            SERVICES.stream()
                .map(service -> ask(request, service, report, query.apply(service)))
                .toList())
        .onSuccess(
            all -> {
              List<Part> parts = all.list();
              Optional<Part> refusal =
                  parts.stream().filter(part -> part.status() / 100 == 4).findFirst();
              if (refusal.isPresent()) {
                refusal.get().relayTo(response);
              } else {

                answer.accept(parts);
              }
            });
  }

  private Future<Part> ask(
      HttpServerRequest request, Service service, String report, Map<String, List<String>> query) {
    QueryStringEncoder uri =
        new QueryStringEncoder("/api/v1/admin/" + AREAS.get(service) + "/" + report);
    query.forEach((name, values) -> values.forEach(value -> uri.addParam(name, value)));
    return services.fetch(request, service, uri.toString());
  }

  /** Shows the services that answer, since an overview is most needed while one does not. */
  private static void overview(HttpServerResponse response, List<Part> parts) {
    List<String> silent =
        parts.stream()
            .filter(part -> part.status() != 200)
            .map(part -> part.service().toString())
            .toList();
    if (silent.size() == parts.size()) {
      Problem.unavailable(parts.get(0).service()).send(response);
      return;
    }
    JsonObject overview = JsonObject.of("unavailable", silent);
    parts.forEach(
        part ->
            overview.put(
                AREAS.get(part.service()),
                part.status() == 200 ? part.body().toJsonObject() : null));
    send(response, overview);
  }

  /** Merges the services' pages by time. Each service has already checked the limit. */
  private static void audit(
      HttpServerResponse response, List<Part> parts, List<String> cursors, String limit) {
    List<Deque<JsonObject>> pages = new ArrayList<>();
    boolean more = false;
    for (Part part : parts) {
      if (part.status() != 200) {
        Problem.unavailable(part.service()).send(response);
        return;
      }
      JsonObject page = part.body().toJsonObject();
      pages.add(
          new ArrayDeque<>(
              page.getJsonArray("items").stream().map(JsonObject.class::cast).toList()));
      more |= page.getString("next") != null;
    }
    int wanted = limit.isEmpty() ? DEFAULT_LIMIT : Integer.parseInt(limit);
    List<JsonObject> items = new ArrayList<>();
    while (items.size() < wanted && !pages.stream().allMatch(Deque::isEmpty)) {
      int newest =
          IntStream.range(0, pages.size())
              .boxed()
              .filter(index -> !pages.get(index).isEmpty())
              .max(Comparator.comparing(index -> pages.get(index).getFirst().getInstant("at")))
              .orElseThrow();
      JsonObject entry = pages.get(newest).removeFirst();
      cursors.set(newest, entry.getString("cursor"));
      items.add(entry.put("cursor", String.join(".", cursors)));
    }
    more |= !pages.stream().allMatch(Deque::isEmpty);
    send(response, JsonObject.of("items", items, "next", more ? String.join(".", cursors) : null));
  }

  private static void send(HttpServerResponse response, JsonObject body) {
    response.putHeader("Content-Type", "application/json").end(body.toBuffer());
  }
}
