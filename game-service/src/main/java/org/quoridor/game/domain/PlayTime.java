package org.quoridor.game.domain;

import java.time.Duration;
import java.time.Instant;

/**
 * A moment in play time, which is paused while the server cannot serve. Every deadline is in play
 * time. It is a type of its own because it falls behind the wall clock with each outage.
 *
 * @param instant the same moment, as the engine and the database take it
 */
public record PlayTime(Instant instant) {
  public PlayTime plus(Duration duration) {
    return new PlayTime(instant.plus(duration));
  }

  public PlayTime minus(Duration duration) {
    return new PlayTime(instant.minus(duration));
  }

  public boolean isBefore(PlayTime other) {
    return instant.isBefore(other.instant);
  }

  public PlayTime earlierOf(PlayTime other) {
    return isBefore(other) ? this : other;
  }

  /** The time from this moment to a later one; zero if the other is earlier. */
  public Duration until(PlayTime other) {
    return isBefore(other) ? Duration.between(instant, other.instant) : Duration.ZERO;
  }
}
