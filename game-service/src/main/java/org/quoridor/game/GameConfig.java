package org.quoridor.game;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;
import java.net.URI;
import java.util.Optional;
import java.util.OptionalInt;
import org.quoridor.contracts.Event;

/** The settings of game-service. */
@ConfigMapping(prefix = "quoridor")
public interface GameConfig {
  /** The threads on which bots and analysis search. By default, one for every two cores. */
  OptionalInt botThreads();

  /**
   * While the machine's processors are busier than this percentage, the fair-play analysis gives
   * way.
   */
  @WithDefault("70")
  int analysisMaxLoad();

  /** If set, clocks run only while the gateway at this URL responds. */
  Optional<URI> gatewayUrl();

  /** The rating of a player with no rated game. Give it the value that rating-service has. */
  @WithName("glicko.initial-rating")
  @WithDefault("" + Event.RatingChanged.INITIAL_RATING)
  int initialRating();
}
