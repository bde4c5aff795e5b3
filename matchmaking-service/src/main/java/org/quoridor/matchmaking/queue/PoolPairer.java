package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.matchmaking.pairing.Pairing;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.events.Traces;

/**
 * Pairs the searching tickets of a casual pool and its rated twin, which share the seekers who take
 * either, and proposes the games.
 */
@Singleton
class PoolPairer {
  /** Keeps a transaction short when many players arrive at once. */
  static final int MAX_GAMES = 200;

  /** Rounds share this lock, and a pause takes it alone. */
  static final String PAUSE_LOCK = "pairing";

  /**
   * In a live pool, a rated searcher with {@code alsoCasual} first waits this long for a rated
   * game.
   */
  private static final Duration CASUAL_AFTER = Duration.ofSeconds(3);

  private final TicketRepository tickets;
  private final QueueStateRepository state;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final AdvisoryLocks locks;
  private final ServerClock clock;

  PoolPairer(
      TicketRepository tickets,
      QueueStateRepository state,
      PlayerRepository players,
      Outbox outbox,
      AdvisoryLocks locks,
      ServerClock clock) {
    this.tickets = tickets;
    this.state = state;
    this.players = players;
    this.outbox = outbox;
    this.locks = locks;
    this.clock = clock;
  }

  /**
   * Returns the number of games; empty if another replica is pairing this pool. No other pool has a
   * ticket of these, so replicas pair different pools at once.
   *
   * @param seekers reads the two pools
   */
  @Transactional
  OptionalInt pair(
      Pool casual, Supplier<Map<Pool, List<Seeker>>> seekers, ToDoubleFunction<Pool> fairGap) {
    locks.lockShared(PAUSE_LOCK);
    if (!locks.tryLock(lockName(casual))) {
      return OptionalInt.empty();
    }
    // While a round's worth of proposals are unanswered, more would grow old in an inbox, or start
    // games that their players hear of too late.
    if (state.pausedOrProposed(2 * MAX_GAMES)) {
      return OptionalInt.of(0);
    }
    List<List<Seeker>> games = choose(casual, seekers.get(), fairGap);
    propose(games, clock.now());
    return OptionalInt.of(games.size());
  }

  static String lockName(Pool casual) {
    return "pairing " + casual;
  }

  private static List<List<Seeker>> choose(
      Pool casual, Map<Pool, List<Seeker>> pools, ToDoubleFunction<Pool> fairGap) {
    Pool rated = casual.ratedTwin();
    List<Seeker> wantRated = pools.getOrDefault(rated, List.of());
    List<Seeker> wantCasual = pools.getOrDefault(casual, List.of());
    List<List<Seeker>> games =
        new ArrayList<>(Pairing.games(wantRated, 2, fairGap.applyAsDouble(rated)));
    if (wantRated.isEmpty()) {
      games.addAll(
          Pairing.games(wantCasual, casual.setup().players(), fairGap.applyAsDouble(casual)));
    } else if (!wantCasual.isEmpty()) {
      Set<Seeker> seated = games.stream().flatMap(List::stream).collect(Collectors.toSet());
      Duration casualAfter = casual.pace() == Pace.DAILY ? Seeker.DAILY_PATIENCE : CASUAL_AFTER;
      Stream<Seeker> willing =
          wantRated.stream()
              .filter(
                  seeker ->
                      seeker.alsoCasual()
                          && !seated.contains(seeker)
                          && seeker.waited().compareTo(casualAfter) >= 0);
      games.addAll(
          Pairing.casualGames(
              Stream.concat(wantCasual.stream(), willing).toList(), fairGap.applyAsDouble(casual)));
    }
    return games.stream().limit(MAX_GAMES).toList();
  }

  // The pools were read without locks, so a ticket may have been cancelled since.
  private void propose(List<List<Seeker>> games, Instant now) {
    if (games.isEmpty()) {
      return;
    }
    Map<UUID, TicketState> locked =
        tickets.lockAll(games.stream().flatMap(List::stream).map(Seeker::ticket).toList()).stream()
            .filter(ticket -> ticket.status == TicketStatus.SEARCHING)
            .collect(Collectors.toMap(ticket -> ticket.id, Function.identity()));
    List<TicketState> proposed = new ArrayList<>();
    for (List<Seeker> seekersOfGame : games) {
      List<TicketState> game =
          seekersOfGame.stream()
              .map(it -> locked.get(it.ticket()))
              .filter(Objects::nonNull)
              .toList();
      if (game.size() == seekersOfGame.size()) {
        Traces.resume(game.get(0).trace, "pair", () -> proposeOne(game, now));
        proposed.addAll(game);
      }
    }
    tickets.save(proposed);
  }

  private void proposeOne(List<TicketState> game, Instant now) {
    UUID gameId = UUID.randomUUID();
    boolean rated = game.stream().allMatch(ticket -> ticket.rated);
    game.forEach(ticket -> ticket.propose(gameId, rated));
    List<Player> seated = game.stream().map(ticket -> players.get(ticket.playerId)).toList();
    Pool pool = game.get(0).pool();
    outbox.publish(
        new Event.GameProposed(
            gameId,
            Source.QUEUE,
            pool.setup(),
            rated,
            seated,
            now,
            pool.clock(),
            game.stream().map(ticket -> ticket.createdAt).toList(),
            null,
            false,
            null));
  }
}
