package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.matchmaking.tournament.format.RoundRobinScores;
import org.quoridor.matchmaking.tournament.format.Score;
import org.quoridor.matchmaking.tournament.format.SwissScores;
import org.quoridor.matchmaking.tournament.store.EarlyEnd;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.EntryStatus;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.view.TournamentAnnouncer;
import org.quoridor.matchmaking.tournament.view.TournamentNotifier;
import org.quoridor.platform.auth.PlayerRepository;

/**
 * Brings a locked tournament's entries up to date. Scores are computed afresh from the pairings, so
 * no result counts twice.
 */
@Singleton
public class Scorekeeper {
  /** Time to see a game's result before the next game opens. */
  private static final Duration REST = Duration.ofSeconds(1);

  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final TournamentNotifier notifier;
  private final PlayerRepository players;
  private final TournamentAnnouncer announcer;

  Scorekeeper(
      EntryRepository entries,
      PairingRepository pairings,
      TournamentNotifier notifier,
      PlayerRepository players,
      TournamentAnnouncer announcer) {
    this.entries = entries;
    this.pairings = pairings;
    this.notifier = notifier;
    this.players = players;
    this.announcer = announcer;
  }

  /**
   * Takes in the pairings that have ended, or been voided or restored, frees their players, and
   * pauses those who were absent.
   */
  public void settle(TournamentEntity tournament, List<PairingEntity> ended) {
    if (ended.isEmpty()) {
      return;
    }
    Map<UUID, EntryEntity> affected =
        entries.of(
            tournament.id, ended.stream().flatMap(pairing -> pairing.players().stream()).toList());
    for (PairingEntity pairing : ended) {
      pairing.settled = true;
      for (UUID player : pairing.players()) {
        EntryEntity entry = Objects.requireNonNull(affected.get(player));
        if (pairing.id.equals(entry.pairingId)) {
          entry.pairingId = null;
          entry.freeAt = Objects.requireNonNull(pairing.answeredAt).plus(REST);
          if (List.of(pairing.absent).contains(player) && entry.active() && !tournament.over) {
            entry.status = EntryStatus.PAUSED;
            notifier.tell(tournament, List.of(player), entry.status);
          }
        }
      }
    }
    if (tournament.terms.arena()) {
      Map<UUID, List<Result>> results = pairings.resultsOf(tournament, affected.keySet());
      affected.forEach(
          (player, entry) ->
              entry.store(Score.inArena(player, results.getOrDefault(player, List.of()))));
    } else {
      scoreAll(tournament);
    }
    if (ended.stream()
        .anyMatch(
            pairing ->
                tournament
                    .cutoff()
                    .filter(end -> !Objects.requireNonNull(pairing.answeredAt).isAfter(end))
                    .isPresent())) {
      storeRanks(tournament);
    }
    tournament.version++;
  }

  /**
   * Takes banned players out of the standings, puts back those whose ban was lifted, and withdraws
   * erased ones. An erased player who was never paired leaves no line.
   */
  void applyAccounts(TournamentEntity tournament) {
    List<EntryEntity> all = new ArrayList<>(entries.of(tournament.id));
    Map<UUID, Player> accounts =
        players.allStored(all.stream().map(entry -> entry.playerId).collect(Collectors.toSet()));
    for (EntryEntity entry : List.copyOf(all)) {
      Player.Status account = Objects.requireNonNull(accounts.get(entry.playerId)).status();
      entry.banned =
          account == Player.Status.BANNED || (entry.banned && account == Player.Status.ERASED);
      if (account == Player.Status.ERASED
          && !tournament.over
          && !pairings.everPaired(tournament, entry)) {
        entries.delete(entry);
        all.remove(entry);
      } else if (account != Player.Status.ACTIVE
          && !tournament.over
          && (entry.status == EntryStatus.ACTIVE || entry.status == EntryStatus.PAUSED)) {
        entry.status = EntryStatus.WITHDRAWN;
        notifier.tell(tournament, List.of(entry.playerId), entry.status);
      }
    }
    tournament.players = (int) all.stream().filter(EntryEntity::inStandings).count();
    tournament.stale = false;
    tournament.version++;
    if (tournament.terms.roundRobin()) {
      scoreAll(tournament);
    }
    storeRanks(tournament);
  }

  /** Ends the tournament, fixes the placings, and tells the players. */
  public void end(
      TournamentEntity tournament, TournamentStatus outcome, @Nullable EarlyEnd why, Instant at) {
    tournament.end(outcome, why, at);
    pairings.deleteScheduled(tournament.id);
    scoreAll(tournament);
    storeRanks(tournament);
    notifier.tellAll(tournament);
    announcer.ended(tournament);
  }

  private void scoreAll(TournamentEntity tournament) {
    List<Result> results = pairings.results(tournament);
    List<EntryEntity> all = entries.of(tournament.id);
    Map<UUID, Score> scores =
        switch (tournament.terms.system()) {
          case ARENA -> Score.inArena(results);
          case SWISS ->
              SwissScores.of(
                  results,
                  pairings.anyUnsettled(tournament.id) ? tournament.round - 1 : tournament.round,
                  tournament.countsUnplayedRounds);
          case ROUND_ROBIN ->
              RoundRobinScores.of(
                  results,
                  all.stream()
                      .filter(EntryEntity::inStandings)
                      .map(entry -> entry.playerId)
                      .collect(Collectors.toSet()));
        };
    all.forEach(entry -> entry.store(scores.getOrDefault(entry.playerId, Score.NONE)));
  }

  /** Only a finished tournament has placings, and only for those who have played or scored. */
  private void storeRanks(TournamentEntity tournament) {
    if (tournament.status == TournamentStatus.FINISHED) {
      entries.flush();
      Map<UUID, Standings.Row> rows =
          Standings.of(tournament.version, entries.standings(tournament.id)).byPlayer();
      for (EntryEntity entry : entries.of(tournament.id)) {
        entry.rank =
            Optional.ofNullable(rows.get(entry.playerId))
                .filter(row -> entry.games + entry.score > 0)
                .map(Standings.Row::rank)
                .orElse(null);
      }
    }
  }
}
