package org.quoridor.game.hub;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.StreamMessage;

/** The messages and commands that all streams share. */
public final class HubMessages {
  private HubMessages() {}

  @Schema(description = "Every 10 s. Reconnect if you hear nothing for much longer.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ON_ANY_STREAM)
  record PingMessage() implements StreamMessage {}

  /** The answer to {@code auth}. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  @Schema(description = "The answer to `auth`.", requiredProperties = "type")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ON_ANY_SOCKET)
  public record AuthenticatedMessage(
      @Schema(description = "Only on a game's own socket.") @Nullable List<Integer> seats)
      implements StreamMessage {}

  @Schema(description = "Authenticates the socket, or renews its token.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_ANY_SOCKET)
  record AuthCommand(@NotNull String token) {}

  @Schema(description = "It is ignored: `ping` needs no answer.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_ANY_SOCKET)
  record PongCommand() {}
}
