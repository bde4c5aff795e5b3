package org.quoridor.matchmaking.challenge;

import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;

/**
 * The game that a challenge offers.
 *
 * @param clock null for an untimed game
 * @param seat the challenger's; null if it is drawn by lot
 */
record ChallengeTerms(
    SetupKey setup, boolean rated, @Nullable ClockSpec clock, @Nullable Integer seat) {
  Pace pace() {
    return Pace.of(clock);
  }

  boolean daily() {
    return pace() == Pace.DAILY;
  }

  /** The same game, as the other player would offer it. */
  ChallengeTerms reversed() {
    return new ChallengeTerms(setup, rated, clock, seat == null ? null : Integer.valueOf(1 - seat));
  }

  /** Throws if the game is to be rated, but cannot be with this player in it. */
  void checkRatable(Player player) {
    if (!rated) {
      return;
    }
    if (player.guest()) {
      throw MatchmakingError.NOT_RATABLE.because("Guests play unrated games.");
    }
    if (seat != null) {
      throw MatchmakingError.NOT_RATABLE.because("A rated game's seats are drawn by lot.");
    }
    RatingCategory category =
        RatingCategory.of(setup, clock).orElseThrow(MatchmakingError.NOT_RATABLE::error);
    if (player.bot() && category != RatingCategory.LIVE) {
      throw MatchmakingError.NOT_RATABLE.because(RatingCategory.RULE_FOR_BOTS);
    }
  }

  void checkOneLadder(boolean challengerIsBot, Player opponent) {
    if (rated && challengerIsBot != opponent.bot()) {
      throw MatchmakingError.NOT_RATABLE
          .because("A game between a person and a bot is unrated.")
          .with("rule", "bot");
    }
  }
}
