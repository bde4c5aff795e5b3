package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import org.quoridor.matchmaking.tournament.format.BergerTables;
import org.quoridor.matchmaking.tournament.format.Board;
import org.quoridor.matchmaking.tournament.format.Contestant;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.PairingStatus;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;

/**
 * Advances a locked, running round robin. All its pairings are stored at the start, and get their
 * games in turn.
 */
@Singleton
class RoundRobinRunner {
  private static final int MAX_GAMES_AT_ONCE = 10;
  private static final int MISSES_TO_LEAVE = 2;

  private final Random random = new SecureRandom();
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final GameProposer proposer;
  private final Scorekeeper scorekeeper;
  private final TournamentNotifier notifier;

  RoundRobinRunner(
      EntryRepository entries,
      PairingRepository pairings,
      GameProposer proposer,
      Scorekeeper scorekeeper,
      TournamentNotifier notifier) {
    this.entries = entries;
    this.pairings = pairings;
    this.proposer = proposer;
    this.scorekeeper = scorekeeper;
    this.notifier = notifier;
  }

  /** Call it only while games are playable. */
  void advance(TournamentEntity tournament, Instant now) {
    if (tournament.round == 0) {
      List<EntryEntity> field = entries.free(tournament.id);
      if (field.size() < tournament.terms.minPlayers()) {
        scorekeeper.end(tournament, TournamentStatus.CANCELLED, EarlyEnd.TOO_FEW_PLAYERS, now);
        return;
      }
      schedule(tournament, field);
    }
    List<PairingEntity> all = pairings.lockAll(tournament.id);
    applyLeaving(tournament, all, now);
    List<PairingEntity> scheduled =
        all.stream().filter(pairing -> pairing.status == PairingStatus.SCHEDULED).toList();
    boolean gamesOn = pairings.anyUnsettled(tournament.id);
    if (scheduled.isEmpty()) {
      if (!gamesOn) {
        scorekeeper.end(tournament, TournamentStatus.FINISHED, null, now);
      }
    } else if (tournament.terms.allAtOnce()) {
      start(tournament, withRoom(scheduled, all));
    } else {
      if (tournament.inRound() && !gamesOn) {
        tournament.endRound(now);
      }
      if (tournament.roundDue(now)) {
        int round = scheduled.get(0).round;
        start(tournament, scheduled.stream().filter(pairing -> pairing.round == round).toList());
      }
    }
  }

  /** The players' numbers are drawn by lot. */
  private void schedule(TournamentEntity tournament, List<EntryEntity> field) {
    List<Contestant> players =
        new ArrayList<>(field.stream().map(entry -> entry.contestant(Map.of())).toList());
    Collections.shuffle(players, random);
    List<List<Board>> rounds = BergerTables.rounds(players);
    tournament.terms = tournament.terms.withRounds(rounds.size());
    for (int round = 1; round <= rounds.size(); round++) {
      for (Board board : rounds.get(round - 1)) {
        PairingEntity pairing = PairingEntity.create(tournament, board);
        pairing.round = round;
        pairing.status = PairingStatus.SCHEDULED;
        pairings.persist(pairing);
      }
    }
  }

  private void start(TournamentEntity tournament, List<PairingEntity> due) {
    for (PairingEntity pairing : due) {
      proposer.request(tournament, pairing);
      tournament.round = Math.max(tournament.round, pairing.round);
      tournament.nextRoundAt = null;
      tournament.version++;
    }
  }

  /**
   * The earliest of the scheduled pairings that can start without giving anyone too many games at
   * once.
   */
  private static List<PairingEntity> withRoom(
      List<PairingEntity> scheduled, List<PairingEntity> all) {
    Map<UUID, Integer> games = new HashMap<>();
    Consumer<PairingEntity> count =
        pairing -> pairing.players().forEach(player -> games.merge(player, 1, Integer::sum));
    all.stream()
        .filter(
            pairing ->
                pairing.status != PairingStatus.SCHEDULED && pairing.status != PairingStatus.ENDED)
        .forEach(count);
    List<PairingEntity> starting = new ArrayList<>();
    for (PairingEntity pairing : scheduled) {
      if (pairing.players().stream()
          .allMatch(player -> games.getOrDefault(player, 0) < MAX_GAMES_AT_ONCE)) {
        starting.add(pairing);
        count.accept(pairing);
      }
    }
    return starting;
  }

  /**
   * A leaver forfeits their remaining games. If they have played under half, none of their results
   * counts.
   */
  private void applyLeaving(TournamentEntity tournament, List<PairingEntity> all, Instant now) {
    List<UUID> leavers = new ArrayList<>();
    for (EntryEntity entry : entries.of(tournament.id)) {
      if (entry.active()
          && all.stream().filter(pairing -> pairing.missedBy(entry.playerId)).count()
              >= MISSES_TO_LEAVE) {
        entry.status = EntryStatus.WITHDRAWN;
        notifier.tell(tournament, List.of(entry.playerId), entry.status);
      }
      if (!entry.active()) {
        leavers.add(entry.playerId);
      }
    }
    for (UUID leaver : leavers) {
      List<PairingEntity> own =
          all.stream().filter(pairing -> pairing.players().contains(leaver)).toList();
      boolean early = 2 * own.stream().filter(PairingEntity::played).count() < own.size();
      for (PairingEntity pairing : own) {
        forfeit(tournament, pairing, leavers, now);
        if (early && pairing.status == PairingStatus.ENDED && !pairing.annulled) {
          pairing.annulled = true;
          pairing.settled = false;
        }
      }
    }
  }

  /** A game in progress goes on, so that nobody escapes a rated loss by leaving. */
  private static void forfeit(
      TournamentEntity tournament, PairingEntity pairing, List<UUID> leavers, Instant now) {
    List<UUID> missing = pairing.players().stream().filter(leavers::contains).toList();
    switch (pairing.status) {
      case SCHEDULED, REFUSED -> pairing.walkOver(missing, now);
      case PLAYING -> pairing.forfeitBy(missing, now);
      // Whether it has a game is known in a moment.
      case PROPOSED -> tournament.requestStep();
      case ENDED -> {}
    }
  }
}
