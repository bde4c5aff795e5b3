package org.quoridor.game.clock;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Keeps play time, which advances only while the server can serve players. Every deadline is in
 * play time, so an outage postpones them all atomically, and exactly once, by updating one row.
 */
@Singleton
public class PlayClock {
  private static final Logger LOG = Logger.getLogger(PlayClock.class);

  // After an outage, play time resumes where it stopped; after a pause if games are in progress.
  private static final String BEAT =
      """
      update heartbeat set
        play_time = case when now > beat_at + gap then play_time
          else play_time + greatest(now - greatest(beat_at, resume_at), interval '0') end,
        resume_at = case when now > beat_at + gap and exists (select from games where status = 'PLAYING')
          then now + pause else resume_at end,
        beat_at = greatest(beat_at, now)
      from (select ?::timestamptz as now, interval '%s' as gap, interval '%s' as pause) given
      returning beat_at, resume_at, play_time
      """
          .formatted(Heartbeat.LONGEST_GAP, Heartbeat.TIME_TO_RECONNECT);

  // A clock that was set back makes a gap of unknown length, so it counts as an outage.
  private static final String REWIND =
      """
      update heartbeat set beat_at = 'epoch', resume_at = 'epoch' where beat_at > ?
      """;

  private final AtomicReference<Heartbeat> last =
      new AtomicReference<>(new Heartbeat(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH));

  /** A dedicated connection, so that an exhausted pool is not mistaken for an outage. */
  private final DedicatedConnection connection =
      new DedicatedConnection("set application_name = 'heartbeat'");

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

  void start(@Observes @Priority(2) StartupEvent event) {
    last.set(stored());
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

  /**
   * Writes a heartbeat if this replica can serve. Returns the play time of the latest heartbeat.
   * Timeouts must not use a later time, as the server may have been down since.
   */
  public synchronized PlayTime beat() {
    Heartbeat before = last.getAcquire();
    Instant now = clock.now();
    boolean setBack = before.aheadOf(now);
    if (setBack) {
      connection.run(REWIND, now.plus(Heartbeat.LONGEST_GAP));
    }
    Heartbeat beat =
        gateway.reachable() && storage.works()
            ? connection.list(BEAT, PlayClock::read, clock.now()).get(0)
            : stored();
    last.set(beat);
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

  private synchronized Heartbeat stored() {
    return connection.list("select * from heartbeat", PlayClock::read).get(0);
  }

  private static Heartbeat read(ResultSet row) throws SQLException {
    return new Heartbeat(
        Sql.instant(row, "beat_at"), Sql.instant(row, "resume_at"), Sql.instant(row, "play_time"));
  }
}
