package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.UUID;
import org.quoridor.contracts.Pace;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.pairing.Traffic;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Pairs the live pools on each arrival and on a short tick. */
@Singleton
class Matchmaker implements Loop {
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(250)).batchingFor(Duration.ofMillis(60));

  private static final Duration TRAFFIC_GOOD_FOR = Duration.ofSeconds(2);

  private Map<Pool, Traffic> traffic = Map.of();
  private Instant trafficAt = Instant.EPOCH;
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final TicketRepository tickets;
  private final SeekerRepository seekers;
  private final Transactions transactions;
  private final ServerClock clock;
  private final AdvisoryLocks locks;
  private final QueueStateRepository state;
  private final Sightings sightings;
  private final ReplicaChannel replicas;
  private final PoolPairer pairer;

  Matchmaker(
      TicketRepository tickets,
      SeekerRepository seekers,
      Transactions transactions,
      ServerClock clock,
      AdvisoryLocks locks,
      QueueStateRepository state,
      Sightings sightings,
      ReplicaChannel replicas,
      PoolPairer pairer) {
    this.tickets = tickets;
    this.seekers = seekers;
    this.transactions = transactions;
    this.clock = clock;
    this.locks = locks;
    this.state = state;
    this.sightings = sightings;
    this.replicas = replicas;
    this.pairer = pairer;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("pairing", TIMING, this, trigger);
  }

  /** Runs a round as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(trigger::fire);
  }

  /** Waits for any round in progress, so that nobody is paired after the pause request returns. */
  void setPaused(boolean paused, String reason) {
    locks.lock(PoolPairer.PAUSE_LOCK);
    state.setPaused(paused, reason);
    List<TicketState> open = tickets.lockOpen();
    open.forEach(ticket -> ticket.setPaused(paused));
    tickets.save(open);
    wake();
  }

  @Override
  public Due round() {
    List<SeekerRepository.Demand> demand = seekers.demand(Pace.LIVE);
    Instant old = clock.now().minus(TicketState.EXPIRES_AFTER);
    // A silent replica may have seen the owners.
    if (demand.stream().anyMatch(pool -> !pool.oldest().isAfter(old)) && !replicas.anySilent()) {
      transactions.run(this::expireTickets);
    }
    Due due = Due.LATER;
    for (SeekerRepository.Demand pool : demand) {
      if (pool.tickets() > 1) {
        boolean full = pair(pool.casual()) == PoolPairer.MAX_GAMES;
        due = full || due == Due.NOW ? Due.NOW : Due.SOON;
      }
    }
    return due;
  }

  private void expireTickets() {
    Instant now = clock.now();
    Instant old = now.minus(TicketState.EXPIRES_AFTER);
    List<UUID> due =
        tickets.searchingSince(Pace.LIVE, old).stream()
            .filter(ticket -> !sightings.silentSince(ticket.playerId).isAfter(old))
            .map(ticket -> ticket.id)
            .toList();
    if (!due.isEmpty()) {
      List<TicketState> expired = tickets.lockAll(due);
      expired.forEach(ticket -> ticket.expireIfDue(sightings.silentSince(ticket.playerId), now));
      tickets.save(expired);
    }
  }

  /** Returns the number of games. */
  private int pair(Pool casual) {
    if (clock.now().isAfter(trafficAt.plus(TRAFFIC_GOOD_FOR))) {
      trafficAt = clock.now();
      traffic = seekers.traffic(trafficAt);
    }
    OptionalInt games =
        pairer.pair(
            casual,
            () -> seekers.byPool(casual, clock.now()),
            pool -> traffic.getOrDefault(pool, Traffic.NONE).fairGap());
    if (games.isEmpty()) {
      // The replica that has the pool may not have seen the latest arrivals.
      wake();
    }
    return games.orElse(0);
  }
}
