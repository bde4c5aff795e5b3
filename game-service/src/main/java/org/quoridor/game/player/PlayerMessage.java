package org.quoridor.game.player;

import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.view.GameSummary;
import org.quoridor.platform.api.StreamMessage;

/**
 * The messages of a player's stream that this service words. matchmaking-service words the others.
 */
interface PlayerMessage {
  @Schema(description = "The replay of what is open is complete.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record ReadyMessage() implements StreamMessage {}

  @Schema(description = "A game of the player's has started, or is in progress.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record GameStartMessage(String gameId, GameSummary game) implements StreamMessage {}

  @Schema(description = "A game of the player's has ended.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record GameFinishMessage(String gameId, GameSummary game) implements StreamMessage {}

  @Schema(description = "It is the player's move in a game to which they have no connection.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record YourTurnMessage(String gameId) implements StreamMessage {}

  @Schema(description = "They have since moved, or connected to the game.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record TurnOverMessage(String gameId) implements StreamMessage {}

  @Schema(description = "An offer to play again has changed.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record RematchMessage(
      String gameId,
      @Schema(enumeration = {"offered", "accepted", "declined", "withdrawn", "lapsed"})
          String status,
      GameSummary game)
      implements StreamMessage {}

  @Schema(description = "The player's rating has changed.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record RatingMessage(
      String gameId,
      int before,
      int after,
      @Schema(description = "It corrects a game that was voided or restored.") boolean refund,
      @Schema(description = "In a refund: the game counts again.") boolean restored,
      @Schema(enumeration = {"live", "small", "daily"}) String category)
      implements StreamMessage {}

  @Schema(
      description = "Someone came to the player's live table or challenge while they were away.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record VisitorMessage(
      @Schema(nullable = true, description = "Of a table.") @Nullable String gameId,
      @Schema(nullable = true) @Nullable String challengeId,
      String playerId,
      @Schema(examples = "omid") String username,
      boolean guest,
      boolean bot)
      implements StreamMessage {}

  @Schema(description = "Another player of a game said something.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
  record PhraseMessage(
      String gameId,
      int seat,
      @Schema(enumeration = {"good_luck", "have_fun", "well_played", "oops", "thanks", "good_game"})
          String phrase)
      implements StreamMessage {}
}
