package org.quoridor.matchmaking.queue;

import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;

/** The tickets that can be paired with each other. */
public record Pool(@Nested SetupKey setup, boolean rated, @Nested ClockSpec clock) {
  Pace pace() {
    return Pace.of(clock);
  }

  /** The rating by which its players are paired. */
  RatingCategory category() {
    return RatingCategory.shownIn(setup, pace(), rated);
  }

  Pool casual() {
    return new Pool(setup, false, clock);
  }

  Pool ratedTwin() {
    return new Pool(setup, true, clock);
  }
}
