package org.quoridor.game.clock;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.db.ServerClock;

/**
 * Keeps play time, which advances only while the server can serve players. Every deadline is in
 * play time, so an outage postpones them all atomically, and exactly once, by updating one row.
 */
@Singleton
public class PlayClock {
  private static final Logger LOG = Logger.getLogger(PlayClock.class);

  private final AtomicReference<Heartbeat> last =
      new AtomicReference<>(new Heartbeat(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH));

  private final AtomicInteger lateBeats = new AtomicInteger();
  private final HeartbeatRepository heartbeats = new HeartbeatRepository();

  private final MoveStorageHealth storage;
  private final DatabaseMonitor database;
  private final ServerClock clock;
  private final GatewayProbe gateway;
  private final Counter outages;

  PlayClock(
      @Readiness MoveStorageHealth storage,
      DatabaseMonitor database,
      ServerClock clock,
      GatewayProbe gateway,
      MeterRegistry metrics) {
    this.storage = storage;
    this.database = database;
    this.clock = clock;
    this.gateway = gateway;
    this.outages = metrics.counter("quoridor.outages");
  }

  synchronized void start(@Observes @Priority(2) StartupEvent event) {
    last.set(heartbeats.stored());
  }

  /** The play time by the last known heartbeat, for display. It never blocks on the database. */
  public PlayTime estimate() {
    Heartbeat beat = last.getAcquire();
    Instant now = clock.now();
    return beat.playTimeAt(beat.aheadOf(now) ? beat.beatAt() : now);
  }

  /** The play time of a past moment. It is too early by the length of any outage since. */
  public PlayTime estimateOf(Instant past) {
    return estimate().minus(Duration.between(past, clock.now()));
  }

  /** The play time for decisions. It may block on the database. */
  public PlayTime now() {
    return at(clock.now());
  }

  /** The play time at which something arrived. Any outage before it is accounted for first. */
  public PlayTime at(Instant arrival) {
    if (outdated(last.getAcquire(), arrival)) {
      catchUp(arrival);
    }
    return last.getAcquire().playTimeAt(arrival);
  }

  /** Refreshes the heartbeat. Of concurrent callers, only the first queries the database. */
  private synchronized void catchUp(Instant arrival) {
    if (database.isDown()) {
      throw ApiException.databaseUnavailable();
    }
    if (outdated(last.getAcquire(), arrival)) {
      beat();
    }
  }

  private boolean outdated(Heartbeat beat, Instant arrival) {
    return beat.staleAt(arrival) || beat.aheadOf(clock.now());
  }

  /** Like {@link #at}, but empty if that would block on the database. */
  public Optional<PlayTime> knownAt(Instant arrival) {
    return Optional.of(last.getAcquire())
        .filter(beat -> !outdated(beat, arrival))
        .map(beat -> beat.playTimeAt(arrival));
  }

  /** The rest of the reconnection pause that follows an outage; empty at any other time. */
  public Optional<Duration> resumesIn() {
    return Optional.of(Duration.between(clock.now(), last.getAcquire().resumeAt()))
        .filter(left -> left.toMillis() > 0);
  }

  /**
   * For how long clocks have been paused in all. Only a difference of two readings has a meaning.
   */
  public Duration stoppedFor() {
    return last.getAcquire().lag();
  }

  /** Whether clocks are paused now, during an outage or just after one. */
  public boolean paused() {
    Heartbeat beat = last.getAcquire();
    Instant now = clock.now();
    return beat.staleAt(now) || now.isBefore(beat.resumeAt());
  }

  /** How often a fresh heartbeat has replaced a stale one, during which clocks showed as paused. */
  public int lateBeats() {
    return lateBeats.get();
  }

  /**
   * Writes a heartbeat if this replica can serve. Returns the play time of the latest heartbeat.
   * Timeouts must not use a later time, as the server may have been down since.
   */
  public synchronized PlayTime beat() {
    Heartbeat before = last.getAcquire();
    Instant now = clock.now();
    boolean setBack = before.aheadOf(now);
    if (setBack) {
      heartbeats.rewindIfAfter(now.plus(Heartbeat.LONGEST_GAP));
    }
    Heartbeat beat =
        gateway.reachable() && storage.works() ? heartbeats.beat(clock.now()) : heartbeats.stored();
    last.set(beat);
    Instant after = clock.now();
    if (before.staleAt(after) && !beat.staleAt(after)) {
      lateBeats.incrementAndGet();
    }
    if (setBack) {
      outages.increment();
      LOG.warnf(
          "The database's clock went back %d s, which counts as a short outage",
          Duration.between(now, before.beatAt()).toSeconds());
    } else if (beat.resumeAt().isAfter(before.resumeAt())) {
      outages.increment();
      LOG.warnf(
          "Clocks were stopped for an outage of %d s",
          Duration.between(before.beatAt(), beat.beatAt()).toSeconds());
    }
    return beat.playTimeAt(beat.beatAt());
  }
}
