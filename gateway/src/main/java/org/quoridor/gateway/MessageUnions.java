package org.quoridor.gateway;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Adds to the OpenAPI document one schema for all the messages of each stream, which several
 * services may word.
 */
final class MessageUnions {
  /** A service names in this extension the unions to which a schema belongs. */
  private static final String EXTENSION = "x-unions";

  static final String SCHEMAS = "#/components/schemas/";

  private MessageUnions() {}

  static void addTo(JsonObject schemas) {
    Map<String, JsonObject> mappings = new TreeMap<>();
    for (String name : schemas.fieldNames()) {
      JsonObject schema = schemas.getJsonObject(name);
      if (schema.remove(EXTENSION) instanceof String unions) {
        String type =
            schema
                .getJsonObject("properties")
                .getJsonObject("type")
                .getJsonArray("enum")
                .getString(0);
        Stream.of(unions.split(" "))
            .forEach(
                union ->
                    mappings
                        .computeIfAbsent(union, any -> new JsonObject())
                        .put(type, SCHEMAS + name));
      }
    }
    mappings.forEach(
        (union, mapping) ->
            schemas.put(
                union,
                JsonObject.of(
                    "description",
                    "Told apart by `type`. Later releases add types, so a client ignores those that"
                        + " it does not know.",
                    "oneOf",
                    new JsonArray(
                        mapping.stream()
                            .map(member -> JsonObject.of("$ref", member.getValue()))
                            .toList()),
                    "discriminator",
                    JsonObject.of("propertyName", "type", "mapping", mapping))));
  }
}
