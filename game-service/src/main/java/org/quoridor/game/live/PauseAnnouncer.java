package org.quoridor.game.live;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.hub.Hub;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Tells every stream when clocks pause and resume. It avoids the database, which may be down. */
@Singleton
class PauseAnnouncer {
  private static final Duration TICK = Duration.ofMillis(100);

  private final Hub hub;
  private final PlayClock clock;
  private Phase announced = Phase.RUNNING;
  private int lateBeatsSeen;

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

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("pauses", TICK, this::check);
  }

  private void check() {
    // A late heartbeat can begin and end a pause between two ticks, and a snapshot may show it.
    int lateBeats = clock.lateBeats();
    Phase phase = phase();
    if (phase != announced || lateBeats != lateBeatsSeen) {
      announced = phase;
      lateBeatsSeen = lateBeats;
      hub.execute(
          () ->
              hub.topics(GameTopic.class)
                  .forEach(topic -> topic.announcePause(phase != Phase.RUNNING)));
    }
  }

  private Phase phase() {
    if (clock.resumesIn().isPresent()) {
      return Phase.RESUMING;
    }
    return clock.paused() ? Phase.STOPPED : Phase.RUNNING;
  }
}
