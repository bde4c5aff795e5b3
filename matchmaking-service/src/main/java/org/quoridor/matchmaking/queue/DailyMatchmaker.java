package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Pace;
import org.quoridor.matchmaking.match.EligibilityChecker;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Pairs the daily pools, whose tickets wait while their owners are away. */
@Singleton
class DailyMatchmaker implements Loop {
  /** Between arrivals, only the tickets' reach grows and their owners' games end. */
  private static final LoopTiming TIMING = LoopTiming.every(Duration.ofSeconds(10));

  /** The difference of rating that is accepted at once. */
  private static final double FAIR_GAP = 100;

  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final TicketRepository tickets;
  private final SeekerRepository seekers;
  private final PoolPairer pairer;
  private final EligibilityChecker eligibility;
  private final Transactions transactions;
  private final ServerClock clock;

  DailyMatchmaker(
      TicketRepository tickets,
      SeekerRepository seekers,
      PoolPairer pairer,
      EligibilityChecker eligibility,
      Transactions transactions,
      ServerClock clock) {
    this.tickets = tickets;
    this.seekers = seekers;
    this.pairer = pairer;
    this.eligibility = eligibility;
    this.transactions = transactions;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("daily-pairing", TIMING, this, trigger);
  }

  /** Runs a round as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(trigger::fire);
  }

  @Override
  public Due round() {
    List<SeekerRepository.Demand> demand = seekers.demand(Pace.DAILY);
    Instant old = clock.now().minus(Pace.OFFERS_WAIT);
    if (demand.stream().anyMatch(pool -> !pool.oldest().isAfter(old))) {
      transactions.run(() -> expireTickets(old));
    }
    int games =
        demand.stream()
            .filter(pool -> pool.tickets() > 1)
            .mapToInt(pool -> pair(pool.casual()))
            .sum();
    return games >= PoolPairer.MAX_GAMES ? Due.NOW : Due.soonIf(games > 0);
  }

  private void expireTickets(Instant old) {
    List<TicketState> expired =
        tickets.lockAll(
            tickets.searchingSince(Pace.DAILY, old).stream().map(ticket -> ticket.id).toList());
    expired.forEach(ticket -> ticket.expireIfDue(ticket.createdAt, clock.now()));
    tickets.save(expired);
  }

  /**
   * game-service is asked who plays whom, before any lock is taken. Returns the number of games.
   */
  private int pair(Pool casual) {
    Map<Pool, List<Seeker>> pools = seekers.byPool(casual, clock.now());
    return eligibility
        .dailyOpponentsOf(
            pools.values().stream().flatMap(List::stream).map(Seeker::player).toList())
        .map(
            opponents ->
                pairer.pair(casual, () -> avoiding(pools, opponents), pool -> FAIR_GAP).orElse(0))
        .orElse(0);
  }

  private static Map<Pool, List<Seeker>> avoiding(
      Map<Pool, List<Seeker>> pools, Map<UUID, Set<UUID>> opponents) {
    Map<Pool, List<Seeker>> result = new HashMap<>(pools);
    result.replaceAll(
        (pool, waiting) ->
            waiting.stream()
                .map(seeker -> seeker.avoiding(opponents.getOrDefault(seeker.player(), Set.of())))
                .toList());
    return result;
  }
}
