package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.events.Event.MatchProposed;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.events.Traces;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.matchmaking.pairing.Pairing;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;

/** Pairs the queue on each arrival and on a short tick, and proposes the games. */
@Singleton
class Matchmaker {
  private static final Duration TICK = Duration.ofMillis(250);

  /** Keeps a round's transaction short when a crowd arrives at once. */
  private static final int GAMES_PER_ROUND = 200;

  private static final Duration TRAFFIC_GOOD_FOR = Duration.ofSeconds(2);

  private Map<Pool, Traffic> traffic = Map.of();
  private Instant trafficAt = Instant.EPOCH;
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Tickets tickets;
  private final Seekers seekers;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;

  Matchmaker(
      Tickets tickets,
      Seekers seekers,
      PlayerDirectory players,
      Outbox outbox,
      Transactions transactions,
      Sql sql,
      ServerClock clock) {
    this.tickets = tickets;
    this.seekers = seekers;
    this.players = players;
    this.outbox = outbox;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(TICK, "pairing", this::round, alarm);
  }

  /** Runs a round as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(alarm::ring);
  }

  boolean paused() {
    return sql.exists("select from queue_state where paused");
  }

  /** Waits for a round in progress, so that nobody is paired after a pause has been answered. */
  void setPaused(boolean paused) {
    sql.lock("pairing");
    sql.run("update queue_state set paused = ?", paused);
    wake();
  }

  void round() {
    // One who waits alone needs no round, until their ticket expires.
    if (!sql.exists(
        "select from (select expires_at from tickets where status = 'SEARCHING' limit 2) waiting"
            + " having count(*) = 2 or min(expires_at) <= ?",
        clock.now())) {
      return;
    }
    transactions.run(
        () -> {
          sql.lock("pairing");
          Instant now = clock.now();
          tickets.expire();
          if (!paused()) {
            propose(choose(now), now);
          }
        });
  }

  private List<List<Seeker>> choose(Instant now) {
    if (now.isAfter(trafficAt.plus(TRAFFIC_GOOD_FOR))) {
      traffic = seekers.traffic(now);
      trafficAt = now;
    }
    return seekers.byPool(now).entrySet().stream()
        .flatMap(
            pool ->
                Pairing.games(
                    pool.getValue(),
                    pool.getKey().setup().players(),
                    traffic.getOrDefault(pool.getKey(), Traffic.NONE))
                    .stream())
        .limit(GAMES_PER_ROUND)
        .toList();
  }

  // The pools were read without locks, so a ticket may have been cancelled since.
  private void propose(List<List<Seeker>> games, Instant now) {
    if (games.isEmpty()) {
      return;
    }
    Map<UUID, StoredTicket> locked =
        tickets
            .lockSearching(games.stream().flatMap(List::stream).map(Seeker::ticket).toList())
            .stream()
            .collect(Collectors.toMap(StoredTicket::id, Function.identity()));
    games.stream()
        .filter(game -> game.stream().allMatch(it -> locked.containsKey(it.ticket())))
        .map(
            game ->
                game.stream().map(it -> Objects.requireNonNull(locked.get(it.ticket()))).toList())
        .forEach(game -> Traces.resume(game.get(0).trace(), "pair", () -> proposeOne(game, now)));
    if (games.size() == GAMES_PER_ROUND) {
      wake();
    }
  }

  private void proposeOne(List<StoredTicket> game, Instant now) {
    UUID gameId = UUID.randomUUID();
    tickets.propose(gameId, game);
    List<Player> seated = game.stream().map(ticket -> players.get(ticket.playerId())).toList();
    Pool pool = game.get(0).pool();
    outbox.publish(new MatchProposed(gameId, pool.setup(), pool.rated(), seated, now));
  }
}
