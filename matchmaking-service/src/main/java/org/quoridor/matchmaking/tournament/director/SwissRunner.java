package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.quoridor.matchmaking.tournament.format.Board;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.matchmaking.tournament.format.SwissPairing;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;

/** Advances a locked, running Swiss from round to round. */
@Singleton
class SwissRunner {
  private static final Duration RETRY_AFTER = Duration.ofSeconds(3);

  /**
   * A player who is in another game has about two minutes to finish it. They are counted in
   * attempts, so that an outage takes none of them.
   */
  private static final int MAX_REFUSALS = 40;

  private final Random random = new SecureRandom();
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final GameProposer proposer;
  private final Scorekeeper scorekeeper;

  SwissRunner(
      EntryRepository entries,
      PairingRepository pairings,
      GameProposer proposer,
      Scorekeeper scorekeeper) {
    this.entries = entries;
    this.pairings = pairings;
    this.proposer = proposer;
    this.scorekeeper = scorekeeper;
  }

  /** Call it only while games are playable. */
  void advance(TournamentEntity swiss, List<PairingEntity> refused, Instant now) {
    refused.forEach(pairing -> retry(swiss, pairing, now));
    if (swiss.nextRoundAt == null && !pairings.anyUnsettled(swiss.id)) {
      if (swiss.round == swiss.terms.rounds()) {
        scorekeeper.end(swiss, TournamentStatus.FINISHED, null, now);
      } else {
        swiss.nextRoundAt = now.plusSeconds(swiss.terms.roundBreakSeconds());
        swiss.version++;
      }
    }
    if (swiss.nextRoundAt != null && !now.isBefore(swiss.nextRoundAt)) {
      startRound(swiss, now);
    }
  }

  /** A player who stays busy, or has left the tournament meanwhile, forfeits. */
  private void retry(TournamentEntity swiss, PairingEntity pairing, Instant now) {
    if (now.isBefore(Objects.requireNonNull(pairing.answeredAt).plus(RETRY_AFTER))) {
      return;
    }
    List<UUID> gone =
        entries.of(swiss.id, pairing.players()).values().stream()
            .filter(entry -> !entry.active())
            .map(entry -> entry.playerId)
            .toList();
    if (!gone.isEmpty()) {
      pairing.walkOver(gone, now);
    } else if (pairing.absent.length > 0 && ++pairing.refusals >= MAX_REFUSALS) {
      pairing.walkOver(List.of(pairing.absent), now);
    } else {
      proposer.request(swiss, pairing);
    }
  }

  private void startRound(TournamentEntity swiss, Instant now) {
    List<EntryEntity> active = entries.free(swiss.id);
    if (active.size() < 2) {
      scorekeeper.end(
          swiss,
          swiss.round == 0 ? TournamentStatus.CANCELLED : TournamentStatus.FINISHED,
          EarlyEnd.TOO_FEW_PLAYERS,
          now);
      return;
    }
    Map<UUID, List<Result>> results = Result.byPlayer(pairings.results(swiss));
    Optional<List<Board>> boards =
        SwissPairing.pair(
            active.stream().map(entry -> entry.contestant(results)).toList(),
            swiss.terms.rounds() - swiss.round,
            random);
    if (boards.isEmpty()) {
      scorekeeper.end(swiss, TournamentStatus.FINISHED, EarlyEnd.NO_PAIRING, now);
      return;
    }
    swiss.round++;
    swiss.nextRoundAt = null;
    proposer.propose(swiss, boards.get(), active);
  }
}
