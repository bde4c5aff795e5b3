package org.quoridor.game.domain;

import java.time.Duration;

/**
 * A seat's lag compensation. The quota refills by a little with each move, so a connection that
 * only pretends to be slow gains no more than that.
 *
 * @param lastCredit the time credited for the seat's last move
 */
public record LagAllowance(Duration quota, Duration lastCredit) {
  private static final Duration MAX_QUOTA = Duration.ofSeconds(1);
  private static final Duration REFILL = Duration.ofMillis(200);

  static final LagAllowance FRESH = new LagAllowance(MAX_QUOTA, Duration.ZERO);

  /** The allowance after a move on a connection with this round trip, as the server measured it. */
  public LagAllowance afterMove(Duration roundTrip) {
    Duration credit = min(Duration.ofMillis(roundTrip.toMillis()), quota);
    return new LagAllowance(min(quota.minus(credit).plus(REFILL), MAX_QUOTA), credit);
  }

  /** How long after its deadline this seat's next move may arrive and still be in time. */
  Duration expected() {
    return min(lastCredit.multipliedBy(2), quota);
  }

  private static Duration min(Duration a, Duration b) {
    return a.compareTo(b) < 0 ? a : b;
  }
}
