package org.quoridor.game.clock;

import io.quarkus.runtime.StartupEvent;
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
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.OwnConnection;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;

/**
 * The moves that have reached a replica and are yet to be judged. A flag may not fall ahead of one
 * that came before it. Replicas tell each other of theirs through the table {@code pending_moves}.
 * Times are in play time.
 */
@Singleton
public class PendingMoves {
  /** A replica that has not reported for this long is taken to have died with its moves. */
  private static final Duration REPORT_LIFE = Duration.ofSeconds(5);

  private static final Duration REPORT_WHEN_ALONE = Duration.ofSeconds(1);

  /** A request that has ended in some unforeseen way must not hold a flag up for ever. */
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(1);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
  private static final Duration LOOK_EVERY = Duration.ofMillis(20);

  private static final String REPORT =
      """
      with own as (
        insert into pending_moves values (?, ?, ?, ?, ?) on conflict (replica_id) do update set
          reported_at = excluded.reported_at, play_time = excluded.play_time,
          games = excluded.games, arrivals = excluded.arrivals
        returning replica_id)
      select exists (select from pending_moves, own
        where pending_moves.replica_id <> own.replica_id and reported_at > ?)
      """;

  private static final String ELSEWHERE =
      """
      select wanted.id, min(least(play_time, arrivals[array_position(games, wanted.id)])) as until
      from %s, pending_moves where replica_id <> ? and reported_at > ? group by wanted.id
      """
          .formatted(Sql.WANTED_IDS);

  private final UUID replica = UUID.randomUUID();
  private final Set<Arrival> pending = new HashSet<>();
  private final OwnConnection connection =
      new OwnConnection("set application_name = 'pending-moves'");
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;
  private long nextReport = System.nanoTime();

  PendingMoves(Sql sql, ServerClock clock, PlayClock playClock) {
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
  }

  /** A message that may be a move. It holds its game's flag until it is released. */
  public final class Arrival {
    private final UUID game;
    private final Instant at = clock.now();
    private final Instant playTime = playClock.shown();

    private Arrival(UUID game) {
      this.game = game;
    }

    /** When it arrived, on the server's clock. */
    public Instant at() {
      return at;
    }

    /** It has been stored or refused. Releasing it again does nothing. */
    public void release() {
      synchronized (pending) {
        pending.remove(this);
      }
    }
  }

  /** The first report comes before any request does, so that other replicas wait for this one. */
  void start(@Observes @Priority(3) StartupEvent event, Loops loops) {
    report();
    loops.every(Duration.ofMillis(100), "pending-moves", this::report);
    loops.every(
        Duration.ofHours(1),
        "old-reports",
        () ->
            sql.run(
                "delete from pending_moves where reported_at < ?",
                clock.now().minus(Duration.ofHours(1))));
  }

  /** Notes that a message for the game has arrived now. */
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

  /** For each game, the time before which all its moves have been judged; at most {@code now}. */
  public Map<UUID, Instant> judgedUntil(Collection<UUID> games, Instant now) {
    Map<UUID, Instant> here = oldestByGame();
    Map<UUID, Instant> until = new HashMap<>();
    games.forEach(game -> until.put(game, earlier(now, here.getOrDefault(game, now))));
    sql.list(
            ELSEWHERE,
            row -> Map.entry(Sql.id(row, "id"), Instant.ofEpochMilli(row.getLong("until"))),
            games.toArray(UUID[]::new),
            replica,
            clock.now().minus(REPORT_LIFE))
        .forEach(other -> until.merge(other.getKey(), other.getValue(), PendingMoves::earlier));
    return until;
  }

  /**
   * Waits until every move that reached the game before the time has been judged, or throws 503.
   */
  public void awaitJudged(UUID game, Instant time) {
    long giveUpAt = System.nanoTime() + LONGEST_WAIT.toNanos();
    while (!time.equals(judgedUntil(List.of(game), time).get(game))) {
      if (System.nanoTime() - giveUpAt > 0) {
        throw ErrorCode.UNAVAILABLE.because(
            "An earlier move in this game may still be waiting its turn. Retry in a moment.");
      }
      LockSupport.parkNanos(LOOK_EVERY.toNanos());
    }
  }

  private void report() {
    if (System.nanoTime() - nextReport < 0) {
      return;
    }
    // The time is read first, so every move that came before it is in the list or has been judged.
    Instant asOf = playClock.shown();
    Map<UUID, Instant> oldest = oldestByGame();
    Instant now = clock.now();
    boolean others =
        connection
            .list(
                REPORT,
                row -> row.getBoolean(1),
                replica,
                now,
                asOf.toEpochMilli(),
                oldest.keySet().toArray(UUID[]::new),
                oldest.values().stream().mapToLong(Instant::toEpochMilli).toArray(),
                now.minus(REPORT_LIFE))
            .get(0);
    nextReport = System.nanoTime() + (others ? 0 : REPORT_WHEN_ALONE.toNanos());
  }

  private Map<UUID, Instant> oldestByGame() {
    Instant givenUp = clock.now().minus(GIVE_UP_AFTER);
    synchronized (pending) {
      pending.removeIf(arrival -> arrival.at.isBefore(givenUp));
      return pending.stream()
          .collect(
              Collectors.toMap(
                  arrival -> arrival.game, arrival -> arrival.playTime, PendingMoves::earlier));
    }
  }

  private static Instant earlier(Instant a, Instant b) {
    return a.isBefore(b) ? a : b;
  }
}
