package org.quoridor.matchmaking;

import java.time.Duration;
import org.quoridor.platform.api.Limit;

/** The rate limits of matchmaking-service. */
public enum MatchmakingLimit implements Limit {
  TICKETS_BY_PLAYER(120, 1, "queue requests");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  private final Rate rate;

  MatchmakingLimit(int count, int minutes, String what) {
    rate = new Rate(count, Duration.ofMinutes(minutes), what);
  }

  @Override
  public Rate rate() {
    return rate;
  }
}
