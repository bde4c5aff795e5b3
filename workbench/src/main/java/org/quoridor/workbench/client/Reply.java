package org.quoridor.workbench.client;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import org.quoridor.postgres.OperatorError;

/** An HTTP answer. Status 0 stands for none: the request may or may not have taken effect. */
public record Reply(int status, Buffer body) {
  public boolean ok() {
    return status / 100 == 2;
  }

  /** Whether the same request could succeed later. */
  public boolean passing() {
    return status == 0 || status == 503;
  }

  public JsonObject json() {
    return body.length() == 0 ? new JsonObject() : body.toJsonObject();
  }

  /** The body of a success. */
  public JsonObject expect() {
    if (!ok()) {
      throw new OperatorError(
          status == 0
              ? "The server did not answer: " + body
              : "The server answered " + status + ": " + body);
    }
    return json();
  }
}
