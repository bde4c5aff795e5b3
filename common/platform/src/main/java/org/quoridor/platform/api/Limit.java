package org.quoridor.platform.api;

import java.time.Duration;

/** A rate limit. Limits by address leave room for several school classes behind one address. */
public interface Limit {
  String name();

  Rate rate();

  /** Allows {@code count} actions at once, refilled evenly over the period. */
  record Rate(int count, Duration period, String what) {}
}
