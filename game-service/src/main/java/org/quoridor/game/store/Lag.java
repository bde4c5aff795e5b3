package org.quoridor.game.store;

import java.time.Duration;

/**
 * A seat's allowance for lag. The quota refills by a little with each move, so a connection that
 * only pretends to be slow gains no more than that.
 *
 * @param lastCredit what the seat's last move was given
 */
public record Lag(Duration quota, Duration lastCredit) {
  private static final Duration MAX_QUOTA = Duration.ofSeconds(1);
  private static final Duration REFILL = Duration.ofMillis(200);

  static final Lag FRESH = new Lag(MAX_QUOTA, Duration.ZERO);

  /** The allowance after a move on a connection with this round trip, as the server measured it. */
  public Lag afterMove(Duration roundTrip) {
    Duration credit = min(Duration.ofMillis(roundTrip.toMillis()), quota);
    return new Lag(min(quota.minus(credit).plus(REFILL), MAX_QUOTA), credit);
  }

  /** How long past its deadline this seat's next move may yet turn out to have been in time. */
  Duration expected() {
    return min(lastCredit.multipliedBy(2), quota);
  }

  private static Duration min(Duration a, Duration b) {
    return a.compareTo(b) < 0 ? a : b;
  }
}
