package org.quoridor.game.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.api.SchemaConventions;
import org.quoridor.platform.api.StreamMessage;

/** The messages about one game. */
interface GameMessage {
  @Schema(
      description =
          "The whole game: first, and after any change that is not a move. Replace what you have.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record SnapshotMessage(String gameId, GameView game) implements StreamMessage {}

  @Schema(description = "At every ending, and after the snapshot of a game that is over.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record EndMessage(String gameId, GameView game) implements StreamMessage {}

  @JsonPropertyOrder({"type", "gameId", "version", "ply"})
  @Schema(
      description = "A move has been committed. Skip one whose `version` you have passed.",
      requiredProperties = {"gameId", "version", "ply", "seat", "move", "turn", "clocksMs"})
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record MoveMessage(
      String gameId,
      int version,
      @Schema(description = "It counts this move, so send it with the next.") int ply,
      int seat,
      @Schema(examples = "e2") String move,
      @Schema(nullable = true, description = "The seat to move; null after the end.")
          @Nullable Integer turn,
      @Schema(
              description = "By seat. In an untimed game each is null.",
              extensions = @Extension(name = SchemaConventions.NULLABLE_ITEMS, value = "true"))
          List<@Nullable Long> clocksMs,
      @JsonInclude(JsonInclude.Include.NON_NULL)
          @Schema(description = "Only until the clocks start.")
          @Nullable Long firstMoveInMs,
      @JsonInclude(JsonInclude.Include.NON_NULL)
          @Schema(description = "Only if the subscription asked for them.")
          @Nullable List<String> legalMoves)
      implements StreamMessage {}

  @Schema(description = "A player came or went.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record PresenceMessage(
      String gameId,
      int seat,
      boolean connected,
      @Schema(nullable = true, description = "At 0, an opponent may claim the game.")
          @Nullable Long claimableInMs)
      implements StreamMessage {}

  @Schema(description = "An outage has stopped every timer at these values.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record PausedMessage(
      String gameId,
      @Schema(nullable = true, description = "Null while the outage lasts.")
          @Nullable Long resumesInMs,
      @Schema(
              description = "By seat. In an untimed game each is null.",
              extensions = @Extension(name = SchemaConventions.NULLABLE_ITEMS, value = "true"))
          List<@Nullable Long> clocksMs,
      @Schema(nullable = true) @Nullable Long firstMoveInMs)
      implements StreamMessage {}

  @Schema(description = "The timers run again.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_GAME)
  record ResumedMessage(
      String gameId,
      @Schema(
              description = "By seat. In an untimed game each is null.",
              extensions = @Extension(name = SchemaConventions.NULLABLE_ITEMS, value = "true"))
          List<@Nullable Long> clocksMs,
      @Schema(nullable = true) @Nullable Long firstMoveInMs)
      implements StreamMessage {}
}
