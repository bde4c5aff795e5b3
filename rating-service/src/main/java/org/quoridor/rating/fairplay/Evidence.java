package org.quoridor.rating.fairplay;

import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;

/** All that is known of a player's fair play, from their last 30 analysed games. */
public record Evidence(
    @Schema(examples = "ada") String username,
    String playerId,
    @Schema(description = Evidence.PLAYER, examples = "ada") String player,
    boolean banned,
    @Schema(
            description =
                "The order of the suspects: 100 for each flag, 10 for each reporter up to five, and"
                    + " 10 times `suspicion`.")
        int score,
    @Schema(
            description = "A flag proves nothing.",
            enumeration = {"engine_moves", "engine_requests", "boosted", "throws_games"})
        List<String> flags,
    int gamesAnalysed,
    @Schema(
            description =
                "Only these count for `suspicion`. A report has the rest analysed deeply.")
        int gamesAnalysedDeeply,
    @Schema(description = "Recent rated games that are not analysed yet. A report puts them first.")
        int gamesWaiting,
    EngineAgreement engine,
    EngineRequests engineRequests,
    ResultsAgainstRating results,
    @Schema(description = "The opponents with whom most games were thrown.")
        List<ThrownGames> thrownGames,
    @Schema(description = "Those with the most engine moves first. A list of suspects has three.")
        List<GameEvidence> games,
    @Schema(description = "Newest first. A list of suspects has three.") List<Report> reports,
    @Schema(nullable = true, description = "When an admin last dismissed or banned them.")
        @Nullable Instant dismissedAt) {

  static final String PLAYER =
      "For `{player}` in a path: the username, or the id once the account is erased.";

  static String inPath(Player player) {
    return player.status() == Player.Status.ERASED ? player.id().toString() : player.username();
  }

  /** The moves after the opening, in games that were not yet decided. */
  public record EngineAgreement(
      @Schema(
              description =
                  "How much likelier their most suspect run of games is from an engine than from"
                      + " the strongest honest players, as a natural logarithm.",
              examples = "1.2")
          double suspicion,
      @Schema(description = "The `suspicion` from which a player is flagged.") double flaggedFrom,
      @Schema(
              description =
                  "The share of hard positions in which the strongest honest players agree.",
              examples = "0.12")
          double expectedAgreement,
      @Schema(description = "Where a shallow search misses the engine's move.") MoveFigures hard,
      MoveFigures easy,
      DeepFigures deep) {}

  /** What the deep search made of the moves that the routine search would not have played. */
  public record DeepFigures(
      @Schema(description = "Its own choice.") int confirmed,
      @Schema(description = "As good as its choice.") int equal,
      @Schema(description = "They gave away 1 to 4% of the chance of winning.") int slips,
      int mistakes) {}

  /** Means over the moves of one difficulty. */
  public record MoveFigures(
      int moves,
      @Schema(description = "The share that were the engine's choice.") double agreement,
      @Schema(description = "The chance of winning given away, from 0 to 1.") double lossPerMove,
      @Schema(description = "In live games.") double secondsPerMove) {}

  /**
   * Requests to this server for the best move in the player's positions, while the games were on.
   */
  public record EngineRequests(
      int positions,
      @Schema(description = "Those in which they played the move that it gave.") int followed,
      @Schema(description = "Who asked. A spectator can, too.") List<String> askedBy) {}

  /** The player's wins, beside those that the ratings before each game predicted. */
  public record ResultsAgainstRating(int wins, double expectedWins, long ratingGained) {}

  /** The games against one opponent. */
  public record ThrownGames(String opponent, int games, int thrownByOpponent, int thrownByPlayer) {}

  /** One analysed game. */
  public record GameEvidence(
      String gameId,
      @Schema(enumeration = {"live", "small", "daily"}) String category,
      Instant endedAt,
      String opponent,
      boolean won,
      @Schema(description = "The loser gave up while not behind, or placed no wall.")
          boolean thrown,
      int hardMoves,
      int hardMovesFound,
      int engineRequests) {}
}
