package org.quoridor.workbench.client;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonObject;
import org.quoridor.cli.OperatorError;

/**
 * An HTTP response. Status 0 means that none came: the request may or may not have taken effect.
 */
public record Reply(int status, Buffer body) {
  public boolean ok() {
    return status / 100 == 2;
  }

  /** Whether the same request could succeed later. */
  public boolean retryable() {
    return status == 0 || status == 503;
  }

  public JsonObject json() {
    return body.length() == 0 ? new JsonObject() : body.toJsonObject();
  }

  /** The JSON body. Throws unless the status is 2xx. */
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
