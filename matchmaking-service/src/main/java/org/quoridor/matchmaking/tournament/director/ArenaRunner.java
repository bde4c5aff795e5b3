package org.quoridor.matchmaking.tournament.director;

import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.quoridor.matchmaking.match.PlayStatus;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.matchmaking.tournament.format.ArenaPairing;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.matchmaking.tournament.format.Score;
import org.quoridor.matchmaking.tournament.store.EntryEntity;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingEntity;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.StreamUserRepository;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;

/** Advances a locked, running arena: its clock, its pairings and its end. */
@Singleton
class ArenaRunner {
  /** A longer time in which nobody could be paired is an outage, even if games went on. */
  private static final Duration LONGEST_GAP = Duration.ofSeconds(10);

  /** A game that started this close to the end could not count. */
  private static final Duration LAST_CALL = Duration.ofSeconds(10);

  /** A player who is in another game is tried again after this. */
  private static final Duration BUSY_FOR = Duration.ofSeconds(5);

  /** A player whose stream has been closed for this long is not paired. */
  private static final Duration PRESENT_FOR = Duration.ofSeconds(12);

  private final Random random = new SecureRandom();
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final StreamUserRepository streamUsers;
  private final GameProposer proposer;
  private final Scorekeeper scorekeeper;
  private final Sightings sightings;

  ArenaRunner(
      EntryRepository entries,
      PairingRepository pairings,
      StreamUserRepository streamUsers,
      GameProposer proposer,
      Scorekeeper scorekeeper,
      Sightings sightings) {
    this.entries = entries;
    this.pairings = pairings;
    this.streamUsers = streamUsers;
    this.proposer = proposer;
    this.scorekeeper = scorekeeper;
    this.sightings = sightings;
  }

  /** Extends the arena by the time since game-service's last answer in which play stood still. */
  void giveBackOutage(TournamentEntity arena, PlayStatus status, Instant now) {
    Duration gap = Duration.between(Objects.requireNonNull(arena.checkedAt), now);
    arena.checkedAt = now;
    Long stoppedMs = status.stoppedMs();
    if (gap.compareTo(LONGEST_GAP) > 0 || !status.playable()) {
      extend(arena, gap);
    } else if (stoppedMs != null) {
      if (arena.stoppedMs != null) {
        extend(arena, Duration.ofMillis(stoppedMs - arena.stoppedMs));
      }
      arena.stoppedMs = stoppedMs;
    }
  }

  private static void extend(TournamentEntity arena, Duration lost) {
    if (lost.toMillis() > 0) {
      arena.endsAt = Objects.requireNonNull(arena.endsAt).plus(lost);
      if (arena.stoppedMs != null) {
        arena.stoppedMs += lost.toMillis();
      }
      arena.version++;
    }
  }

  /** Call it only while games are playable. */
  void advance(TournamentEntity arena, List<PairingEntity> refused, Instant now) {
    Instant endsAt = Objects.requireNonNull(arena.endsAt);
    refused.forEach(pairing -> undo(arena, pairing, now));
    if (!now.isBefore(endsAt)) {
      scorekeeper.end(arena, TournamentStatus.FINISHED, null, endsAt);
    } else if (now.plus(LAST_CALL).isBefore(endsAt)) {
      pair(arena, now);
    }
  }

  /** A player who was not at fault keeps their waiting time. */
  private void undo(TournamentEntity arena, PairingEntity pairing, Instant now) {
    entries
        .of(arena.id, pairing.players())
        .forEach(
            (player, entry) -> {
              entry.pairingId = null;
              if (List.of(pairing.absent).contains(player)) {
                entry.freeAt = now.plus(BUSY_FOR);
              }
            });
    pairings.delete(pairing);
    arena.version++;
  }

  private void pair(TournamentEntity arena, Instant now) {
    List<EntryEntity> free = new ArrayList<>(entries.free(arena.id));
    boolean othersResting = free.removeIf(entry -> entry.freeAt.isAfter(now));
    if (free.size() < 2) {
      return;
    }
    Set<UUID> absent =
        streamUsers.among(
            free.stream()
                .map(entry -> entry.playerId)
                .filter(player -> !sightings.seenSince(player, now.minus(PRESENT_FOR)))
                .toList());
    free.removeIf(entry -> absent.contains(entry.playerId));
    free.sort(
        Comparator.comparing(EntryEntity::score, Score.RANKING)
            .thenComparingInt(entry -> -entry.rating));
    Map<UUID, List<Result>> results =
        pairings.resultsOf(arena, free.stream().map(entry -> entry.playerId).toList());
    List<ArenaPairing.Waiting> waiting =
        free.stream()
            .map(
                entry ->
                    new ArenaPairing.Waiting(
                        entry.contestant(results), Duration.between(entry.freeAt, now)))
            .toList();
    proposer.propose(
        arena,
        ArenaPairing.pair(waiting, othersResting || pairings.anyUnsettled(arena.id), random),
        free);
  }
}
