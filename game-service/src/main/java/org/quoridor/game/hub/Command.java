package org.quoridor.game.hub;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.json.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.StrictJsonParser;

/** A message from a socket's client, whose fields have yet to be validated. */
public final class Command {
  private static final int MAX_REF_LENGTH = 100;

  private final ObjectNode message;
  private final StrictJsonParser json;

  private Command(ObjectNode message, StrictJsonParser json) {
    this.message = message;
    this.json = json;
  }

  static Command parse(String text, StrictJsonParser json) {
    ObjectNode message = json.parse(text.getBytes(StandardCharsets.UTF_8));
    JsonNode ref = message.get("ref");
    if (ref != null && ref.isNull()) {
      message.remove("ref");
    } else if (ref != null
        && !ref.isNumber()
        && !(ref.isTextual() && ref.textValue().length() <= MAX_REF_LENGTH)) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"ref\" must be a number, or text of at most " + MAX_REF_LENGTH + " characters.");
    }
    return new Command(message, json);
  }

  /** The command's type, which must be one of these. Case and stray spaces make no difference. */
  String type(List<String> known) {
    String type = message.path("type").asText().strip();
    for (String candidate : known) {
      if (candidate.equalsIgnoreCase(type)) {
        return candidate;
      }
    }
    throw CommonError.BAD_REQUEST.because(
        "Field \"type\" must be one of: " + String.join(", ", known) + ".");
  }

  /** Its fields, without the type and the ref. */
  public ObjectNode fields() {
    ObjectNode fields = message.objectNode().setAll(message);
    fields.remove("type");
    fields.remove("ref");
    return fields;
  }

  public <T> T as(Class<T> type) {
    return json.read(fields(), type);
  }

  public ErrorMessage refusal(Throwable failure) {
    return refusal(ApiException.from(failure).body());
  }

  public ErrorMessage refusal(JsonObject problem) {
    return ErrorMessage.of(problem, message);
  }
}
