package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.pairing.Pairing;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.events.Traces;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Pairs the queue on each arrival and on a short tick, and proposes the games. */
@Singleton
class Matchmaker implements Loop {
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(250)).batchingFor(Duration.ofMillis(60));

  /** Rounds share this lock, and a pause takes it alone. */
  private static final String PAUSE_LOCK = "pairing";

  /** Keeps a round's transaction short when many players arrive at once. */
  private static final int GAMES_PER_ROUND = 200;

  /** A rated searcher with {@code alsoCasual} first waits this long for a rated game. */
  private static final Duration CASUAL_AFTER = Duration.ofSeconds(3);

  private static final Duration TRAFFIC_GOOD_FOR = Duration.ofSeconds(2);

  private Map<Pool, Traffic> traffic = Map.of();
  private Instant trafficAt = Instant.EPOCH;
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final TicketRepository tickets;
  private final SeekerRepository seekers;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final QueueStateRepository state;
  private final Sightings sightings;
  private final ReplicaChannel replicas;

  Matchmaker(
      TicketRepository tickets,
      SeekerRepository seekers,
      PlayerRepository players,
      Outbox outbox,
      Transactions transactions,
      ServerClock clock,
      AdvisoryLocks locks,
      QueueStateRepository state,
      Sightings sightings,
      ReplicaChannel replicas) {
    this.tickets = tickets;
    this.seekers = seekers;
    this.players = players;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
    this.locks = locks;
    this.state = state;
    this.sightings = sightings;
    this.replicas = replicas;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("pairing", TIMING, this, trigger);
  }

  /** Runs a round as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(trigger::fire);
  }

  /** Waits for any round in progress, so that nobody is paired after the pause request returns. */
  void setPaused(boolean paused) {
    locks.lock(PAUSE_LOCK);
    state.setPaused(paused);
    List<TicketState> open = tickets.lockOpen();
    open.forEach(ticket -> ticket.setPaused(paused));
    tickets.save(open);
    wake();
  }

  @Override
  public Due round() {
    List<SeekerRepository.Demand> demand = seekers.demand();
    Instant old = clock.now().minus(TicketState.EXPIRES_AFTER);
    // A silent replica may have seen the owners.
    if (demand.stream().anyMatch(pool -> !pool.oldest().isAfter(old)) && !replicas.anySilent()) {
      transactions.run(this::expireTickets);
    }
    Due due = Due.LATER;
    for (SeekerRepository.Demand pool : demand) {
      if (pool.tickets() > 1) {
        boolean full = transactions.call(() -> pair(pool.casual())) == GAMES_PER_ROUND;
        due = full || due == Due.NOW ? Due.NOW : Due.SOON;
      }
    }
    return due;
  }

  private void expireTickets() {
    Instant now = clock.now();
    Instant old = now.minus(TicketState.EXPIRES_AFTER);
    List<UUID> due =
        tickets.searchingSince(old).stream()
            .filter(ticket -> !sightings.silentSince(ticket.playerId).isAfter(old))
            .map(ticket -> ticket.id)
            .toList();
    if (!due.isEmpty()) {
      List<TicketState> expired = tickets.lockAll(due);
      expired.forEach(ticket -> ticket.expireIfDue(sightings.silentSince(ticket.playerId), now));
      tickets.save(expired);
    }
  }

  /**
   * Pairs a casual pool and its rated twin, which share the seekers who take either. No other pool
   * has a ticket of theirs, so replicas pair different pools at once. Returns the number of games.
   */
  private int pair(Pool casual) {
    locks.lockShared(PAUSE_LOCK);
    if (!locks.tryLock(lockName(casual))) {
      // The replica that has the pool may not have seen the latest arrivals.
      wake();
      return 0;
    }
    // While a round's worth of proposals are unanswered, more would grow old in an inbox, or start
    // games that their players hear of too late.
    if (state.pausedOrProposed(2 * GAMES_PER_ROUND)) {
      return 0;
    }
    Instant now = clock.now();
    List<List<Seeker>> games = choose(casual, now);
    propose(games, now);
    return games.size();
  }

  static String lockName(Pool casual) {
    return "pairing " + casual;
  }

  private List<List<Seeker>> choose(Pool casual, Instant now) {
    if (now.isAfter(trafficAt.plus(TRAFFIC_GOOD_FOR))) {
      traffic = seekers.traffic(now);
      trafficAt = now;
    }
    Map<Pool, List<Seeker>> pools = seekers.byPool(casual, now);
    Pool rated = casual.ratedTwin();
    List<Seeker> wantRated = pools.getOrDefault(rated, List.of());
    List<Seeker> wantCasual = pools.getOrDefault(casual, List.of());
    List<List<Seeker>> games = new ArrayList<>(Pairing.games(wantRated, 2, trafficOf(rated)));
    if (wantRated.isEmpty()) {
      games.addAll(Pairing.games(wantCasual, casual.setup().players(), trafficOf(casual)));
    } else if (!wantCasual.isEmpty()) {
      Set<Seeker> seated = games.stream().flatMap(List::stream).collect(Collectors.toSet());
      Stream<Seeker> willing =
          wantRated.stream()
              .filter(
                  seeker ->
                      seeker.alsoCasual()
                          && !seated.contains(seeker)
                          && seeker.waited().compareTo(CASUAL_AFTER) >= 0);
      games.addAll(
          Pairing.casualGames(
              Stream.concat(wantCasual.stream(), willing).toList(), trafficOf(casual)));
    }
    return games.stream().limit(GAMES_PER_ROUND).toList();
  }

  private Traffic trafficOf(Pool pool) {
    return traffic.getOrDefault(pool, Traffic.NONE);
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
            false));
  }
}
