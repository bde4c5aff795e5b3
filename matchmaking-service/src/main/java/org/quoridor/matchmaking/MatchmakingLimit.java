package org.quoridor.matchmaking;

import java.time.Duration;
import org.quoridor.platform.api.Limit;

/** The rate limits of matchmaking-service. */
public enum MatchmakingLimit implements Limit {
  TICKETS_BY_PLAYER(120, 1, "queue requests"),
  CHALLENGES_BY_PLAYER(60, 10, "challenges"),
  CHALLENGES_BY_PAIR(20, 10, "challenges of this player"),
  CHALLENGES_BY_ADDRESS(2_000, 10, "challenges from this address"),
  /** Polls count by address if they have no token. */
  CHALLENGE_REQUESTS_BY_PLAYER(120, 1, "answers to challenges, and polls of them"),
  TOURNAMENTS_BY_PLAYER(20, 1440, "new tournaments"),
  /** Each is sent to all of its players. */
  TOURNAMENT_EDITS_BY_PLAYER(30, 10, "edits of tournaments"),
  TOURNAMENT_REQUESTS_BY_PLAYER(120, 1, "changes to tournaments");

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
