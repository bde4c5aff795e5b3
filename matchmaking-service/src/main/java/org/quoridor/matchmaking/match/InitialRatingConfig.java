package org.quoridor.matchmaking.match;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import org.quoridor.contracts.Event;

/** The rating of a player with no rated game. Give it the values that rating-service has. */
@ConfigMapping(prefix = "quoridor.glicko")
public interface InitialRatingConfig {
  @WithDefault("" + Event.RatingChanged.INITIAL_RATING)
  int initialRating();

  @WithDefault("" + Event.RatingChanged.INITIAL_DEVIATION)
  int initialDeviation();
}
