package org.quoridor.common.limits;

import java.time.Duration;

/**
 * How often something may be done: so many at once, refilled evenly over the period. Limits by
 * address leave room for several school classes behind one.
 */
public enum Limit {
  REQUESTS_BY_ADDRESS(30_000, 1, "requests from this address"),
  REGISTRATIONS_BY_ADDRESS(300, 60, "registrations from this address"),
  GUESTS_BY_ADDRESS(600, 60, "guests from this address"),
  LOGINS_BY_ADDRESS(600, 10, "logins from this address"),
  /** Counted by account and address together, so that a stranger cannot lock the owner out. */
  WRONG_PASSWORDS_BY_ACCOUNT_AND_ADDRESS(10, 10, "wrong passwords for this account"),
  /** Guessing from many addresses at once. It does not bind those that the owner has used. */
  WRONG_PASSWORDS_BY_ACCOUNT(200, 60, "wrong passwords for this account"),
  WRONG_CODES_BY_PLAYER(20, 10, "wrong table codes"),
  WRONG_CODES_BY_ADDRESS(200, 10, "wrong table codes from this address"),
  /** Enough to send the longest game at once, as a device that was offline does. */
  MOVES_BY_PLAYER(1_200, 1, "moves"),
  MOVES_BY_ADDRESS(20_000, 1, "moves from this address"),
  TAKEBACKS_BY_PLAYER(60, 1, "takebacks"),
  ANALYSES_BY_PLAYER(600, 1, "analyses"),
  ANALYSES_BY_ADDRESS(3_000, 1, "analyses from this address"),
  /** A search may take a core for five seconds. */
  SEARCHES_BY_PLAYER(30, 1, "engine searches"),
  SEARCHES_BY_ADDRESS(300, 1, "engine searches from this address"),
  REVIEWS_BY_ADDRESS(50, 10, "new reviews from this address"),
  NEW_GAMES_BY_PLAYER(120, 10, "new games"),
  NEW_GAMES_BY_ADDRESS(2_000, 10, "new games from this address"),
  TICKETS_BY_PLAYER(120, 1, "queue requests"),
  EXPORTS_BY_ADDRESS(60, 10, "exports from this address");

  private final int count;
  private final int minutes;
  private final String what;

  Limit(int count, int minutes, String what) {
    this.count = count;
    this.minutes = minutes;
    this.what = what;
  }

  public int count() {
    return count;
  }

  public Duration period() {
    return Duration.ofMinutes(minutes);
  }

  String exceeded() {
    return "Too many %s: the limit is %d in %d min.".formatted(what, count, minutes);
  }
}
