package org.quoridor.testing;

import io.quarkus.test.Mock;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.quoridor.platform.db.ServerClock;

/** Time that stands still until a test moves it. */
@Mock
@Singleton
public class TestClock extends ServerClock {
  private Instant now = Instant.parse("2027-01-01T00:00:00Z");
  private Duration elapsed = Duration.ZERO;

  @Override
  public synchronized Instant now() {
    return now;
  }

  public synchronized void advance(Duration duration) {
    now = now.plus(duration);
    elapsed = elapsed.plus(duration);
  }

  @Override
  public synchronized Duration elapsed() {
    return elapsed;
  }

  /** Sets the clock back, as an operator or NTP can. No time passes. */
  public synchronized void stepBack(Duration duration) {
    now = now.minus(duration);
  }
}
