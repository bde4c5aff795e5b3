package org.quoridor.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

/** An operation of the live OpenAPI document. */
record Route(String method, String path, JsonNode operation) {
  static JsonNode document() {
    return Shared.server().anonymous().getRaw("/q/openapi").is(200).json();
  }

  /** All but the player's event stream, whose answer never ends. */
  static List<Route> all() {
    return document()
        .get("paths")
        .propertyStream()
        .filter(item -> !item.getKey().equals("/api/v1/stream/events"))
        .flatMap(
            item ->
                item.getValue()
                    .propertyStream()
                    .map(
                        it ->
                            new Route(
                                it.getKey().toUpperCase(Locale.ROOT),
                                item.getKey(),
                                it.getValue())))
        .toList();
  }

  /** Calls it, with the subject for its first path parameter. A stream is left unread. */
  Answer call(Http caller, String subject, String query, byte[] body) {
    String target = path.replaceFirst("\\{\\w+}", subject).replaceAll("\\{\\w+}", "nobody") + query;
    return new Answer(
        caller.request().basePath("").urlEncodingEnabled(false).body(body).request(method, target));
  }

  @Override
  public String toString() {
    return method + " " + path;
  }
}
