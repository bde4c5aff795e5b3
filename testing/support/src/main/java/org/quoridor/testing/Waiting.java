package org.quoridor.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ConditionFactory;

/** Waits for background work, with room for a slow machine. */
public final class Waiting {
  static final Duration TIMEOUT = Duration.ofSeconds(60);

  private Waiting() {}

  public static ConditionFactory eventually() {
    return await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(20))
        .atMost(TIMEOUT);
  }
}
