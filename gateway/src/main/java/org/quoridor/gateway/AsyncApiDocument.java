package org.quoridor.gateway;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the streams in AsyncAPI 3, from their routes and schemas in the OpenAPI document. */
final class AsyncApiDocument {
  /** Each stream's route, and the unions of what the server sends on it and what it takes. */
  private static final List<Channel> CHANNELS =
      List.of(
          new Channel("playerSocket", "/api/v1/stream/socket", "SocketMessage", "SocketCommand"),
          new Channel("playerEvents", "/api/v1/stream/events", "PlayerMessage", null),
          new Channel("gameSocket", "/api/v1/games/{id}/socket", "GameMessage", "GameCommand"),
          new Channel("gameEvents", "/api/v1/games/{id}/events", "GameMessage", null));

  private final JsonObject openApi;
  private final JsonObject messages = new JsonObject(new TreeMap<>());
  private final JsonObject schemas = new JsonObject(new TreeMap<>());
  private final JsonObject channels = new JsonObject();
  private final JsonObject operations = new JsonObject();

  private record Channel(String name, String path, String sent, @Nullable String received) {}

  private AsyncApiDocument(JsonObject openApi) {
    this.openApi = openApi;
  }

  static JsonObject of(JsonObject openApi) {
    AsyncApiDocument document = new AsyncApiDocument(openApi);
    CHANNELS.forEach(document::add);
    JsonObject host = JsonObject.of("host", JsonObject.of("default", "127.0.0.1:8080"));
    return JsonObject.of(
        "asyncapi",
        "3.0.0",
        "info",
        JsonObject.of(
            "title",
            "Quoridor Server's streams",
            "version",
            openApi.getJsonObject("info").getValue("version"),
            "description",
            "Each message is a JSON object with a `type`. The operations are the server's."
                + " `/q/openapi` describes the rest of the API."),
        "defaultContentType",
        "application/json",
        "servers",
        JsonObject.of(
            "ws", JsonObject.of("host", "{host}", "protocol", "ws", "variables", host),
            "http", JsonObject.of("host", "{host}", "protocol", "http", "variables", host)),
        "channels",
        document.channels,
        "operations",
        document.operations,
        "components",
        JsonObject.of("messages", document.messages, "schemas", document.schemas));
  }

  private void add(Channel channel) {
    JsonObject route =
        openApi.getJsonObject("paths").getJsonObject(channel.path()).getJsonObject("get");
    String protocol = channel.received() == null ? "http" : "ws";
    JsonObject described =
        JsonObject.of(
            "address",
            channel.path(),
            "summary",
            route.getString("summary"),
            "description",
            route.getString("description"),
            "servers",
            JsonArray.of(ref("#/servers/" + protocol)),
            "messages",
            new JsonObject());
    JsonObject query = new JsonObject();
    for (Object listed : route.getJsonArray("parameters", JsonArray.of())) {
      JsonObject parameter = (JsonObject) listed;
      if (parameter.getString("in").equals("path")) {
        described.put("parameters", JsonObject.of(parameter.getString("name"), new JsonObject()));
      } else {
        query.put(
            parameter.getString("name"),
            parameter
                .getJsonObject("schema")
                .copy()
                .put("description", parameter.getString("description")));
      }
    }
    JsonObject bindings =
        JsonObject.of(
            protocol,
            JsonObject.of(
                "method", "GET", "query", JsonObject.of("type", "object", "properties", query)));
    channels.put(channel.name(), described);
    JsonObject sending = operation(channel, "send", channel.sent());
    if (channel.received() == null) {
      sending.put("bindings", bindings);
    } else {
      described.put("bindings", bindings);
      operation(channel, "receive", channel.received());
    }
  }

  private JsonObject operation(Channel channel, String action, String union) {
    String path = "#/channels/" + channel.name();
    JsonArray carried = new JsonArray();
    for (Object member : source(union).getJsonArray("oneOf")) {
      String name = nameIn(((JsonObject) member).getString("$ref"));
      messages.put(
          name,
          JsonObject.of(
              "summary", source(name).getString("description"), "payload", convert(member)));
      channels
          .getJsonObject(channel.name())
          .getJsonObject("messages")
          .put(name, ref("#/components/messages/" + name));
      carried.add(ref(path + "/messages/" + name));
    }
    JsonObject operation =
        JsonObject.of("action", action, "channel", ref(path), "messages", carried);
    operations.put(channel.name() + (action.equals("send") ? "Messages" : "Commands"), operation);
    return operation;
  }

  /** Turns a schema of OpenAPI 3.0 into JSON Schema, and copies those that it refers to. */
  private JsonObject convert(Object schema) {
    JsonObject converted = ((JsonObject) schema).copy();
    String reference = converted.getString("$ref");
    if (reference != null && !schemas.containsKey(nameIn(reference))) {
      String name = nameIn(reference);
      schemas.put(name, convert(source(name)));
    }
    JsonObject properties = converted.getJsonObject("properties", new JsonObject());
    List.copyOf(properties.fieldNames())
        .forEach(name -> properties.put(name, convert(properties.getValue(name))));
    if (converted.containsKey("items")) {
      converted.put("items", convert(converted.getValue("items")));
    }
    Stream.of("allOf", "oneOf", "anyOf")
        .filter(converted::containsKey)
        .forEach(
            key ->
                converted.put(
                    key,
                    new JsonArray(
                        converted.getJsonArray(key).stream().map(this::convert).toList())));
    if (converted.containsKey("example")) {
      converted.put("examples", JsonArray.of(converted.remove("example")));
    }
    if (!Boolean.TRUE.equals(converted.remove("nullable"))) {
      return converted;
    }
    return converted.containsKey("allOf")
        ? JsonObject.of(
            "description",
            converted.getString("description", ""),
            "oneOf",
            converted.getJsonArray("allOf").copy().add(JsonObject.of("type", "null")))
        : converted.put("type", JsonArray.of(converted.getString("type"), "null"));
  }

  private JsonObject source(String name) {
    return openApi.getJsonObject("components").getJsonObject("schemas").getJsonObject(name);
  }

  private static String nameIn(String reference) {
    return reference.substring(MessageUnions.SCHEMAS.length());
  }

  private static JsonObject ref(String target) {
    return JsonObject.of("$ref", target);
  }
}
