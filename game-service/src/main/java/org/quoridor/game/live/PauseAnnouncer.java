package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.quoridor.common.db.Loops;
import org.quoridor.game.clock.PlayClock;

/** Tells every stream when clocks stop and start. It uses no database, as that may be the cause. */
@Singleton
class PauseAnnouncer {
  private static final Duration TICK = Duration.ofMillis(100);

  private final Hub hub;
  private final PlayClock clock;
  private Phase announced = Phase.RUNNING;

  PauseAnnouncer(Hub hub, PlayClock clock) {
    this.hub = hub;
    this.clock = clock;
  }

  private enum Phase {
    RUNNING,
    STOPPED,
    /** The outage is over, and players have a moment to reconnect. */
    RESUMING
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(TICK, "pauses", this::look);
  }

  private void look() {
    Phase phase = phase();
    if (phase != announced) {
      announced = phase;
      hub.later(() -> hub.channels().forEach(channel -> channel.announce(phase != Phase.RUNNING)));
    }
  }

  private Phase phase() {
    if (clock.resumesIn().isPresent()) {
      return Phase.RESUMING;
    }
    return clock.paused() ? Phase.STOPPED : Phase.RUNNING;
  }
}
