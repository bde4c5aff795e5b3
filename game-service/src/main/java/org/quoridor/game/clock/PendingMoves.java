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
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Tracks moves that have reached a replica but are not yet decided, so that a game does not time
 * out ahead of a move that arrived in time. Replicas share theirs through the table {@code
 * pending_moves}. Times are in play time.
 */
@Singleton
public class PendingMoves {

  private static final Duration REPORT_WHEN_ALONE = Duration.ofSeconds(1);

  /** An arrival that is never released, through some bug, must not block a timeout for ever. */
  private static final Duration GIVE_UP_AFTER = Duration.ofMinutes(1);

  private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);
  private final Set<Arrival> pending = new HashSet<>();
  private final ServerClock clock;
  private final PlayClock playClock;
  private long nextReport = System.nanoTime();
  private final PendingMoveRepository reports;

  PendingMoves(ServerClock clock, PlayClock playClock, PendingMoveRepository reports) {
    this.clock = clock;
    this.playClock = playClock;
    this.reports = reports;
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
    jobs.start("pending-moves", LoopTiming.every(Duration.ofMillis(100)), this::report);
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
    reports
        .decidedElsewhere(games)
        .forEach(
            other ->
                until.merge(
                    other.game(),
                    new PlayTime(Instant.ofEpochMilli(other.untilMillis())),
                    PlayTime::earlierOf));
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

  private Loop.Due report() {
    if (System.nanoTime() - nextReport < 0) {
      return Loop.Due.LATER;
    }
    // Read the time first, so that every earlier move is either in the list or already decided.
    PlayTime asOf = playClock.estimate();
    boolean others = reports.report(asOf, oldestByGame());
    nextReport = System.nanoTime() + (others ? 0 : REPORT_WHEN_ALONE.toNanos());
    // Other replicas time games out only up to this one's last report.
    return Loop.Due.soonIf(others);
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
