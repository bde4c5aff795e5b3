package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.testing.Answer;

/** Bad input on every route, made from the route's own schema. */
class BadInputIT {
  private static final List<String> BODIES =
      List.of(
          "{",
          "[]",
          "null",
          "7",
          "{\"noSuchField\": 1}",
          "{} {}",
          "{\"a\":".repeat(500),
          "\"" + "x".repeat(70_000) + "\"");
  private static final List<String> IN_URLS =
      List.of(
          "%00",
          "%ff%fe", "%27%3B--", "-1", "9".repeat(30), "%F0%9F%98%80%0D%0A", "x".repeat(3000));
  private static final Map<String, List<String>> MISFITS =
      Map.of(
          "string", List.of("7", "{}", "true", "\"\\u0000\"", "\"\\ud800\""),
          "integer", List.of("\"two\"", "1.5", "1e99", "99999999999", "-1", "[]"),
          "boolean", List.of("\"yes\"", "1"),
          "array", List.of("{}", "[[]]", "[1]", "[null]"),
          "object", List.of("7", "[]", "\"\"", "{\"noSuchField\": 1}"));

  private static final String STATE =
      """
      select (select count(*) || ':' || sum(version) from game.games where host_id = '%1$s' or '%1$s' = any(player_ids)),
        (select count(*) || ':' || sum(version) from rating.accounts), (select count(*) from rating.refresh_tokens),
        (select count(*) from matchmaking.tickets), (select paused from matchmaking.queue_state),
        (select count(*) from game.audit_log), (select count(*) from rating.audit_log), (select count(*) from matchmaking.audit_log)
      """;

  private final Server server = Shared.server();
  private final JsonNode document = Route.document();

  @Test
  void nothingCausesA500OrChangesAnything() {
    Person admin = server.admin();
    Match game = server.table("'clock': null, 'seat': 0, ", List.of(admin, server.guest()));
    List<List<String>> before = server.tables().rows(STATE.formatted(admin.id()));

    for (Route route : Route.all()) {
      for (String body : route.method().equals("GET") ? List.<String>of() : bodies(route)) {
        Answer answer =
            route.call(admin.http(), game.id(), "", body.getBytes(StandardCharsets.UTF_8));
        assertThat(answer.status())
            .as("%s with %.80s: %s", route, body, answer.response().asString())
            .isIn(400, 413);
        assertThat(answer.text("/detail")).isNotBlank();
      }
      for (String text : IN_URLS) {
        if (route.path().contains("{")) {
          assertThat(route.call(admin.http(), text, "", new byte[0]).status())
              .as("%s at %.40s", route, text)
              .isIn(400, 404);
        }
        for (String name :
            route.path().endsWith("/events") ? List.<String>of() : queryParameters(route)) {
          assertThat(
                  route
                      .call(admin.http(), game.id(), "?" + name + "=" + text, new byte[0])
                      .status())
              .as("%s with %s=%.40s", route, name, text)
              .isLessThan(500);
        }
      }
    }

    assertThat(server.tables().rows(STATE.formatted(admin.id()))).isEqualTo(before);
  }

  private static List<String> queryParameters(Route route) {
    return route
        .operation()
        .path("parameters")
        .valueStream()
        .filter(it -> it.path("in").asText().equals("query"))
        .map(it -> it.get("name").asText())
        .toList();
  }

  private List<String> bodies(Route route) {
    List<String> bodies = new ArrayList<>(BODIES);
    JsonNode schema =
        resolve(route.operation().at("/requestBody/content/application~1json/schema"));
    schema
        .path("properties")
        .propertyStream()
        .forEach(
            field -> {
              JsonNode type = resolve(field.getValue());
              List<String> misfits =
                  new ArrayList<>(MISFITS.get(type.path("type").asText("object")));
              if (type.has("maximum")) {
                misfits.add(String.valueOf(type.get("maximum").asLong() + 1));
              }
              if (type.has("enum")) {
                misfits.add("\"neither\"");
              }
              misfits.forEach(value -> bodies.add("{\"" + field.getKey() + "\": " + value + "}"));
            });
    return bodies;
  }

  private JsonNode resolve(JsonNode schema) {
    return schema.has("$ref") ? document.at(schema.get("$ref").asText().substring(1)) : schema;
  }
}
