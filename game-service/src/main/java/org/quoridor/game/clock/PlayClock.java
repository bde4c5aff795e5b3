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
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.DatabaseWatch;
import org.quoridor.common.db.OwnConnection;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;

/**
 * The time that games are played in: it runs only while the server can serve. Every deadline is
 * kept in it, so an outage moves them all at once, and exactly once, by changing a single row.
 */
@Singleton
public class PlayClock {
  private static final Logger LOG = Logger.getLogger(PlayClock.class);

  // After an outage play time picks up where it stood; with games on, only after a pause.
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

  private final AtomicReference<Heartbeat> last =
      new AtomicReference<>(new Heartbeat(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH));

  /** Its own, so that a pool used up by readers cannot pass for an outage. */
  private final OwnConnection connection = new OwnConnection("set application_name = 'heartbeat'");

  private final MoveStorage storage;
  private final DatabaseWatch database;
  private final ServerClock clock;
  private final GatewayProbe gateway;
  private final Counter outages;

  PlayClock(
      @Readiness MoveStorage storage,
      DatabaseWatch database,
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

  /** The play time to show. It never waits for the database. */
  public Instant shown() {
    return last.getAcquire().playTimeAt(clock.now());
  }

  /** The play time to judge by. */
  public Instant now() {
    return at(clock.now());
  }

  /** The play time at which something arrived. Any outage before it is accounted for first. */
  public Instant at(Instant arrival) {
    if (last.getAcquire().staleAt(arrival)) {
      catchUp(arrival);
    }
    return last.getAcquire().playTimeAt(arrival);
  }

  /** Of many callers at once, the first asks the database for all. */
  private synchronized void catchUp(Instant arrival) {
    if (database.away()) {
      throw ApiException.databaseAway();
    }
    if (last.getAcquire().staleAt(arrival)) {
      beat();
    }
  }

  /** The same, unless that would have to wait for the database. */
  public Optional<Instant> knownAt(Instant arrival) {
    return Optional.of(last.getAcquire())
        .filter(beat -> !beat.staleAt(arrival))
        .map(beat -> beat.playTimeAt(arrival));
  }

  /** How long clocks will still stand, once an outage is over; empty if they run, or it is not. */
  public Optional<Duration> resumesIn() {
    return Optional.of(Duration.between(clock.now(), last.getAcquire().resumeAt()))
        .filter(left -> left.toMillis() > 0);
  }

  /** Whether clocks stand still now, during an outage or just after one. */
  public boolean paused() {
    Heartbeat beat = last.getAcquire();
    Instant now = clock.now();
    return beat.staleAt(now) || now.isBefore(beat.resumeAt());
  }

  /**
   * Records that this replica can serve, if it can. Returns the play time up to which the server is
   * known to have been there: no later one may decide a flag.
   */
  public synchronized Instant beat() {
    Heartbeat beat =
        gateway.reachable() && storage.works()
            ? connection.list(BEAT, PlayClock::read, clock.now()).get(0)
            : stored();
    Heartbeat before =
        last.getAndAccumulate(
            beat, (old, fresh) -> old.beatAt().isAfter(fresh.beatAt()) ? old : fresh);
    if (beat.resumeAt().isAfter(before.resumeAt())) {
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
