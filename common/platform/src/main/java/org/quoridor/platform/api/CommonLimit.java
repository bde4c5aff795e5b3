package org.quoridor.platform.api;

import java.time.Duration;

/** The rate limits that every service applies. */
public enum CommonLimit implements Limit {
  REQUESTS_BY_ADDRESS(30_000, 1, "requests from this address");

  @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
  private final Rate rate;

  CommonLimit(int count, int minutes, String what) {
    rate = new Rate(count, Duration.ofMinutes(minutes), what);
  }

  @Override
  public Rate rate() {
    return rate;
  }
}
