package org.quoridor.platform.presence;

import io.quarkus.arc.DefaultBean;
import jakarta.inject.Singleton;
import java.time.Instant;
import org.quoridor.platform.db.ServerClock;

/** The time in which {@link Presence} is kept. A service may supply its own. */
public interface PresenceClock {
  Instant now();

  /** The server's clock. */
  @DefaultBean
  @Singleton
  final class Default implements PresenceClock {
    private final ServerClock clock;

    Default(ServerClock clock) {
      this.clock = clock;
    }

    @Override
    public Instant now() {
      return clock.now();
    }
  }
}
