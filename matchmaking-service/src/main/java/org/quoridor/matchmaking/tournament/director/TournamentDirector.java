package org.quoridor.matchmaking.tournament.director;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.quoridor.matchmaking.match.OutageDetector;
import org.quoridor.matchmaking.match.PlayStatus;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.PairingStatus;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.view.TournamentAnnouncer;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Steps each tournament that is due, in one transaction under its row lock. Any replica may take a
 * step. One that only waits for results or for its organiser is not due.
 */
@Singleton
public class TournamentDirector implements Loop {
  private static final Logger LOG = Logger.getLogger(TournamentDirector.class);
  private static final Duration INTERVAL = Duration.ofMillis(500);

  /** A tournament whose next round is not started for this long ends. */
  private static final Duration LONGEST_HOLD = Duration.ofDays(60);

  private final TournamentRepository tournaments;
  private final PairingRepository pairings;
  private final Scorekeeper scorekeeper;
  private final ArenaRunner arenas;
  private final SwissRunner swisses;
  private final TournamentNotifier notifier;
  private final OutageDetector outages;
  private final Transactions transactions;
  private final ServerClock clock;
  private final RoundRobinRunner roundRobins;
  private final RefusalRetrier refusals;
  private final TournamentAnnouncer announcer;

  TournamentDirector(
      TournamentRepository tournaments,
      PairingRepository pairings,
      Scorekeeper scorekeeper,
      ArenaRunner arenas,
      SwissRunner swisses,
      TournamentNotifier notifier,
      OutageDetector outages,
      Transactions transactions,
      ServerClock clock,
      RoundRobinRunner roundRobins,
      RefusalRetrier refusals,
      TournamentAnnouncer announcer) {
    this.tournaments = tournaments;
    this.pairings = pairings;
    this.scorekeeper = scorekeeper;
    this.arenas = arenas;
    this.swisses = swisses;
    this.notifier = notifier;
    this.outages = outages;
    this.transactions = transactions;
    this.clock = clock;
    this.roundRobins = roundRobins;
    this.refusals = refusals;
    this.announcer = announcer;
  }

  public void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("tournaments", LoopTiming.every(INTERVAL), this);
  }

  /** Takes a step of one tournament at once. Call it outside a transaction. */
  public void step(String id) {
    Optional<PlayStatus> status = outages.status();
    transactions.run(() -> step(tournaments.lock(id), status));
  }

  @Override
  public Due round() {
    if (tournaments.due(clock.now().plus(Activity.LOOKAHEAD)).isEmpty()) {
      return Due.LATER;
    }
    List<UUID> due = tournaments.due(clock.now());
    Optional<PlayStatus> status = due.isEmpty() ? Optional.empty() : outages.status();
    for (UUID id : due) {
      try {
        transactions.run(() -> step(tournaments.lock(id.toString()), status));
      } catch (RuntimeException e) {
        if (DatabaseErrors.isTransient(e)) {
          throw e;
        }
        LOG.errorf(e, "Tournament %s could not take a step", id);
      }
    }
    return Due.SOON;
  }

  /** During an outage it takes in results, but starts and ends nothing. */
  private void step(TournamentEntity tournament, Optional<PlayStatus> status) {
    if (tournament.stale) {
      scorekeeper.applyAccounts(tournament);
    }
    Map<Boolean, List<PairingEntity>> answered =
        pairings.lockAnswered(tournament).stream()
            .collect(Collectors.partitioningBy(pairing -> pairing.status == PairingStatus.ENDED));
    scorekeeper.settle(tournament, answered.getOrDefault(true, List.of()));
    List<PairingEntity> refused = answered.getOrDefault(false, List.of());
    Instant now = clock.now();
    announcer.remindIfDue(tournament, now);
    boolean playable = status.filter(PlayStatus::playable).isPresent();
    if (tournament.terms.arena() && tournament.status == TournamentStatus.RUNNING) {
      status.ifPresent(answer -> arenas.giveBackOutage(tournament, answer, now));
    }
    if (tournament.over) {
      refused.forEach(pairings::delete);
    } else if (!playable || tournament.startsAt.isAfter(now)) {
      tournament.requestStep();
    } else {
      boolean starts = tournament.status == TournamentStatus.CREATED;
      if (starts) {
        tournament.start(now);
        tournament.stoppedMs = status.orElseThrow().stoppedMs();
      }
      if (tournament.terms.arena()) {
        arenas.advance(tournament, refused, now);
      } else {
        advanceRounds(tournament, refused, now);
      }
      if (starts && !tournament.over) {
        notifier.tellAll(tournament);
      }
    }
  }

  private void advanceRounds(
      TournamentEntity tournament, List<PairingEntity> refused, Instant now) {
    tournament.stepAt = null;
    refused.forEach(pairing -> refusals.retry(tournament, pairing, now));
    if (tournament.terms.roundRobin()) {
      roundRobins.advance(tournament, now);
    } else {
      swisses.advance(tournament, now);
    }
    Instant lapsesAt =
        tournament.heldSince == null ? null : tournament.heldSince.plus(LONGEST_HOLD);
    if (lapsesAt != null && !now.isBefore(lapsesAt)) {
      scorekeeper.end(tournament, TournamentStatus.FINISHED, EarlyEnd.NOT_CONTINUED, now);
    } else if (tournament.stepAt == null) {
      tournament.stepAt = lapsesAt == null ? tournament.nextRoundAt : lapsesAt;
    }
  }
}
