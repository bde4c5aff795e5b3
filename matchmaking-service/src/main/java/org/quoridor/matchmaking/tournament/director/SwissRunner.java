package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import org.quoridor.matchmaking.tournament.format.Board;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.matchmaking.tournament.format.SwissPairing;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;

/** Advances a locked, running Swiss from round to round. */
@Singleton
class SwissRunner {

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
  void advance(TournamentEntity swiss, Instant now) {
    if (swiss.inRound() && !pairings.anyUnsettled(swiss.id)) {
      if (swiss.round == swiss.terms.rounds()) {
        scorekeeper.end(swiss, TournamentStatus.FINISHED, null, now);
      } else {
        swiss.endRound(now);
      }
    }
    if (swiss.roundDue(now)) {
      startRound(swiss, now);
    }
  }

  private void startRound(TournamentEntity swiss, Instant now) {
    List<EntryEntity> active = entries.free(swiss.id);
    if (active.size() < swiss.terms.minPlayers()) {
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
