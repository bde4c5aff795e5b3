package org.quoridor.game.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;

/** A game without its moves. */
public record GameSummary(
    String id,
    @Schema(enumeration = {"waiting", "playing", "finished", "aborted"}) String status,
    @Schema(
            enumeration = {"queue", "challenge", "tournament", "friend", "bot", "local", "import"},
            examples = "queue")
        String kind,
    @Schema(nullable = true, description = "Of a private tournament, only those seated see it.")
        @Nullable String tournamentId,
    @Schema(
            enumeration = {"classic", "center", "race"},
            examples = "classic")
        String mode,
    @Schema(examples = "9") int size,
    boolean rated,
    @Schema(
            nullable = true,
            description = "The rating that it changes. Null in an unrated game.",
            enumeration = {"live", "small", "daily"})
        @Nullable String category,
    @Schema(nullable = true, description = "A table's code; only those seated see it.")
        @Nullable String code,
    @Schema(nullable = true, description = "A link that holds the code.") @Nullable String joinUrl,
    @Schema(nullable = true, description = "Null in an untimed game.") @Nullable Clock clock,
    @Schema(description = "Whether the clock of the seat to move is counting down.")
        boolean clockRunning,
    @Schema(description = "Every timer stands still for a few seconds after an outage.")
        boolean paused,
    @Schema(nullable = true, description = "While paused: until the timers run again.")
        @Nullable Long resumesInMs,
    @Schema(nullable = true, description = "Until the clocks start: the time left to move in.")
        @Nullable Long firstMoveInMs,
    List<Seat> seats,
    @Schema(nullable = true, description = "While a table waits: the seat that may add bots.")
        @Nullable Integer hostSeat,
    @Schema(examples = "e3 /  / e2 e9 / 10 9 / 1") String position,
    @Schema(description = "The number of moves played.", examples = "1") int ply,
    @Schema(nullable = true, description = "The seat to move; null outside play.", examples = "1")
        @Nullable Integer turn,
    @Schema(nullable = true, description = "A seat.") @Nullable Integer winner,
    @Schema(
            nullable = true,
            enumeration = {
              "goal",
              "timeout",
              "resignation",
              "abandonment",
              "move_limit",
              "adjudication",
              "no_show",
              "cancelled"
            })
        @Nullable String reason,
    @Schema(nullable = true, description = "The seat that aborted, resigned or did not show.")
        @Nullable Integer endedBy,
    @Schema(description = "An admin struck the result, and its rating changes were undone.")
        boolean voided,
    @Schema(description = "The seats that want to play again.") List<Integer> rematchOffers,
    @Schema(description = "They all asked for a rated game.") boolean rematchRated,
    @Schema(nullable = true) @Nullable String rematchGameId,
    @Schema(nullable = true, description = "The seat that turned the last offer down.")
        @Nullable Integer rematchDeclinedBy,
    @Schema(nullable = true, description = "Only of an import.") @Nullable String title,
    @Schema(
            nullable = true,
            description =
                "The date in an import's record: 2024-03-12 if it can mean only one day, and"
                    + " otherwise as written.")
        @Nullable String playedOn,
    @Schema(nullable = true, description = "Who imported the game. Only they see it.")
        @Nullable String importerId,
    Instant createdAt,
    @Schema(nullable = true) @Nullable Instant endedAt,
    @Schema(description = "Rises with every change.", examples = "2") int version) {

  /** A time control. */
  @Schema(requiredProperties = {"initialSeconds", "incrementSeconds"})
  public record Clock(
      @Schema(examples = "180") long initialSeconds,
      @Schema(examples = "0") long incrementSeconds,
      @JsonInclude(JsonInclude.Include.NON_NULL)
          @Schema(description = "Only in a daily game. `initialSeconds` is the same time.")
          @Nullable Integer daysPerMove) {
    static Clock of(ClockSpec clock) {
      return new Clock(clock.initialSeconds(), clock.incrementSeconds(), clock.daysPerMove());
    }
  }

  /** A seat and its pawn. */
  public record Seat(
      @Schema(
              nullable = true,
              description =
                  "Null while the seat is free, for the server's bots, and for others in an"
                      + " import.")
          @Nullable String playerId,
      @Schema(nullable = true, examples = "ada") @Nullable String username,
      @Schema(nullable = true, description = "The name in an import's record. It is no account's.")
          @Nullable String name,
      @Schema(nullable = true, description = "Only for the server's own bots.")
          @Nullable Integer botLevel,
      @Schema(description = "One of the server's bots, or a bot account.") boolean bot,
      boolean guest,
      @Schema(
              nullable = true,
              description =
                  "At the start. Null for a guest or the server's bots, or if it was never stored.",
              examples = "1500")
          @Nullable Integer rating,
      @Schema(nullable = true, description = "Whether that rating was provisional.")
          @Nullable Boolean provisional,
      @Schema(nullable = true, description = "Once the game is rated, unless it is voided.")
          @Nullable Integer ratingChange,
      @Schema(nullable = true, description = "Null once it has left.", examples = "e2")
          @Nullable String pawn,
      @Schema(enumeration = {"top", "bottom", "left", "right", "center"}) String goal,
      @Schema(examples = "10") int wallsLeft,
      @Schema(
              nullable = true,
              description = "As the answer is written. In a daily game it includes the reserve.",
              examples = "180000")
          @Nullable Long clockMs,
      @Schema(
              nullable = true,
              description = "In a daily game: the part of `clockMs` that is the reserve.")
          @Nullable Long reserveMs,
      @Schema(description = "It has left a game of three or four.") boolean out,
      @Schema(
              nullable = true,
              description = "Why the server resigned for the player, if it did.",
              enumeration = {"banned", "erased"})
          @Nullable String removed,
      @Schema(description = "The player has an authenticated stream open.") boolean connected,
      @Schema(nullable = true, description = "While absent on their turn: until a claim can win.")
          @Nullable Long claimableInMs) {}
}
