package org.quoridor.game.clock;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.DedicatedConnection;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Tracks moves that have reached a replica but are not yet decided, so that a game does not time
 * out ahead of a move that arrived in time. Replicas share theirs through the table {@code
 * pending_moves}. Times are in play time.
 */
@Singleton
public class PendingMoves {
  /**
   * A replica that has not reported for this long is presumed dead, and its moves lost. So is one
   * whose last report lies this far in the future, because the clock was set back.
   */
  private static final Duration REPORT_TTL = Duration.ofSeconds(5);

  private static final Duration REPORT_WHEN_ALONE = Duration.ofSeconds(1);

  /** An arrival that is never released, through some bug, must not block a timeout for ever. */
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(1);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);

  private static final String REPORT =
      """
      with own as (
        insert into pending_moves values (?, ?, ?, ?, ?) on conflict (replica_id) do update set
          reported_at = excluded.reported_at, play_time = excluded.play_time,
          games = excluded.games, arrivals = excluded.arrivals
        returning replica_id)
      select exists (select from pending_moves, own
        where pending_moves.replica_id <> own.replica_id and reported_at > ? and reported_at < ?)
      """;

  private static final String ELSEWHERE =
      """
      select wanted.id, min(least(play_time, arrivals[array_position(games, wanted.id)])) as until
      from %s, pending_moves where replica_id <> ? and reported_at > ? and reported_at < ? group by wanted.id
      """
          .formatted(Sql.WANTED_IDS);

  private final UUID replica = UUID.randomUUID();
  private final Set<Arrival> pending = new HashSet<>();
  private final DedicatedConnection connection =
      new DedicatedConnection("set application_name = 'pending-moves'");
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;
  private long nextReport = System.nanoTime();
  private final Activity activity;

  PendingMoves(Sql sql, ServerClock clock, PlayClock playClock, Activity activity) {
    this.activity = activity;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
  }

  /** A message that may be a move. It defers its game's timeout until it is released. */
  public final class Arrival {
    private final UUID game;
    private final Instant at = clock.now();
    private final PlayTime playTime = playClock.estimate();

    private Arrival(UUID game) {
      this.game = game;
    }

    /** When it arrived, on the server's clock. */
    public Instant at() {
      return at;
    }

    /** Call once the move is stored or refused. Idempotent. */
    public void release() {
      synchronized (pending) {
        pending.remove(this);
      }
    }
  }

  /** Reports once before any request is served, so that other replicas wait for this one. */
  void start(@Observes @Priority(3) StartupEvent event, BackgroundJobs jobs) {
    report();
    jobs.loop(Duration.ofMillis(100), "pending-moves", this::report);
  }

  @Scheduled(identity = "old-reports", every = "1h", concurrentExecution = SKIP)
  void deleteOldReports() {
    sql.run(
        "delete from pending_moves where reported_at < ?", clock.now().minus(Duration.ofHours(1)));
  }

  /** Records that a message for the game has just arrived. */
  public Arrival arrive(UUID game) {
    synchronized (pending) {
      Arrival arrival = new Arrival(game);
      pending.add(arrival);
      return arrival;
    }
  }

  public int count() {
    synchronized (pending) {
      return pending.size();
    }
  }

  /** For each game, the time before which all its moves have been decided; at most {@code now}. */
  public Map<UUID, PlayTime> decidedUntil(Collection<UUID> games, PlayTime now) {
    Map<UUID, PlayTime> here = oldestByGame();
    Map<UUID, PlayTime> until = new HashMap<>();
    games.forEach(game -> until.put(game, now.earlierOf(here.getOrDefault(game, now))));
    sql.list(
            ELSEWHERE,
            row ->
                Map.entry(
                    Sql.id(row, "id"), new PlayTime(Instant.ofEpochMilli(row.getLong("until")))),
            games.toArray(UUID[]::new),
            replica,
            clock.now().minus(REPORT_TTL),
            clock.now().plus(REPORT_TTL))
        .forEach(other -> until.merge(other.getKey(), other.getValue(), PlayTime::earlierOf));
    return until;
  }

  /** Waits until every move that arrived before {@code time} has been decided, or throws 503. */
  public void awaitDecided(UUID game, PlayTime time) {
    long giveUpAt = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (!time.equals(decidedUntil(List.of(game), time).get(game))) {
      if (System.nanoTime() - giveUpAt > 0) {
        throw CommonError.UNAVAILABLE.because(
            "An earlier move in this game may still be waiting its turn. Retry in a moment.");
      }
      LockSupport.parkNanos(POLL_INTERVAL.toNanos());
    }
  }

  private void report() {
    if (System.nanoTime() - nextReport < 0) {
      return;
    }
    // Read the time first, so that every earlier move is either in the list or already decided.
    PlayTime asOf = playClock.estimate();
    Map<UUID, PlayTime> oldest = oldestByGame();
    Instant now = clock.now();
    boolean others =
        connection
            .list(
                REPORT,
                row -> row.getBoolean(1),
                replica,
                now,
                asOf.instant().toEpochMilli(),
                oldest.keySet().toArray(UUID[]::new),
                oldest.values().stream().mapToLong(time -> time.instant().toEpochMilli()).toArray(),
                now.minus(REPORT_TTL),
                now.plus(REPORT_TTL))
            .get(0);
    // Other replicas time games out only up to this one's last report.
    activity.keepBusyIf(() -> others);
    nextReport = System.nanoTime() + (others ? 0 : REPORT_WHEN_ALONE.toNanos());
  }

  private Map<UUID, PlayTime> oldestByGame() {
    Instant givenUp = clock.now().minus(GIVE_UP_AFTER);
    synchronized (pending) {
      pending.removeIf(arrival -> arrival.at.isBefore(givenUp));
      return pending.stream()
          .collect(
              Collectors.toMap(
                  arrival -> arrival.game, arrival -> arrival.playTime, PlayTime::earlierOf));
    }
  }
}
