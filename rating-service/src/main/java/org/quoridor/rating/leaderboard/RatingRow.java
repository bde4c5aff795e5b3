package org.quoridor.rating.leaderboard;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;

/** A rating in which its player has had a game. */
@SuppressWarnings("NullAway.Init") // Filled in from a row, or by RatingRepository.
class RatingRow {
  UUID playerId;
  RatingCategory category;
  double rating;
  double deviation;
  double volatility;
  int games;
  int wins;
  @Nullable Instant lastPlayedAt;
  @Nullable Instant establishedUntil;

  Ladder ladder;

  /** Null for a player who is not on the leaderboard. */
  @Nullable Integer rankBucket;

  long version;

  /** Null in a row that has not changed since before the rule of five opponents. */
  @Nullable Opponents opponents;

  /** Whether the player has met enough different opponents to be established. */
  enum Opponents {
    TOO_FEW,
    ENOUGH,
    /** They were established before there was such a rule. */
    EXEMPT
  }

  RatingKey key() {
    return new RatingKey(playerId, category);
  }

  PlayerRecord record() {
    return new PlayerRecord(new Rating(rating, deviation, volatility), games, wins, lastPlayedAt);
  }

  void set(PlayerRecord record) {
    rating = record.rating().value();
    deviation = record.rating().deviation();
    volatility = record.rating().volatility();
    games = record.games();
    wins = record.wins();
    lastPlayedAt = record.lastPlayedAt();
  }
}
