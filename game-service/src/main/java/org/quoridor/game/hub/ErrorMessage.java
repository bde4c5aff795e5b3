package org.quoridor.game.hub;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.vertx.core.json.JsonObject;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.StreamMessage;

/** A problem, as a stream carries it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
    description =
        "A command was refused, or the stream is about to close. The codes and fields are those of"
            + " `Problem`.",
    requiredProperties = {"code", "detail"})
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ON_ANY_STREAM)
public record ErrorMessage(
    String code,
    String detail,
    @Nullable Object ref,
    @Schema(description = "The command's; with `already_playing`, the game that is in the way.")
        @Nullable String gameId,
    @Schema(
            description =
                "With `unavailable`, the standings are out of date until the next `standings`.")
        @Nullable String tournamentId,
    @Nullable String ticketId,
    @Nullable String rule,
    @Nullable Integer retryAfterSeconds)
    implements StreamMessage {

  public static ErrorMessage of(Throwable failure) {
    return of(ApiException.from(failure).body(), MissingNode.getInstance());
  }

  /** The problem, with the ref and the ids of the command that caused it. */
  static ErrorMessage of(JsonObject problem, JsonNode command) {
    return new ErrorMessage(
        problem.getString("code"),
        problem.getString("detail"),
        command.get("ref"),
        problem.getString("gameId", command.path("gameId").textValue()),
        command.path("tournamentId").textValue(),
        problem.getString("ticketId", command.path("ticketId").textValue()),
        problem.getString("rule"),
        problem.getInteger("retryAfterSeconds"));
  }
}
