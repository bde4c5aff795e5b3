package org.quoridor.rating.leaderboard;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.Rating;

/** The row of a player who has played a rated game. */
@Entity
@Table(name = "ratings")
class RatingEntity {
  @Id UUID playerId;
  double rating;
  double deviation;
  double volatility;
  int games;
  int wins;
  @Nullable Instant lastPlayedAt;
  @Nullable Instant establishedUntil;
  @Nullable Integer shelf;
  long version;

  Form form() {
    return new Form(new Rating(rating, deviation, volatility), games, wins, lastPlayedAt);
  }

  void set(Form form) {
    rating = form.rating().value();
    deviation = form.rating().deviation();
    volatility = form.rating().volatility();
    games = form.games();
    wins = form.wins();
    lastPlayedAt = form.lastPlayedAt();
  }
}
