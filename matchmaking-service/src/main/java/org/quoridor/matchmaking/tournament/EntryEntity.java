package org.quoridor.matchmaking.tournament;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.format.Contestant;
import org.quoridor.matchmaking.tournament.format.Result;
import org.quoridor.matchmaking.tournament.format.Score;

/** A player in a tournament. Change one only while the tournament's row is locked. */
@Entity
@Table(name = "tournament_entries")
class EntryEntity {

  @Id UUID id;
  UUID tournamentId;
  UUID playerId;

  @Enumerated(EnumType.STRING)
  EntryStatus status;

  boolean banned;
  int rating;
  int score;
  double tieBreak;
  double sonnebornBerger;
  int games;
  int wins;
  boolean onStreak;

  /** Their pairing that is not settled yet. */
  @Nullable UUID pairingId;

  Instant freeAt;
  Instant joinedAt;
  @Nullable Integer rank;

  static EntryEntity create(UUID tournament, UUID player, int rating, Instant now) {
    EntryEntity entry = new EntryEntity();
    entry.id = UUID.randomUUID();
    entry.tournamentId = tournament;
    entry.playerId = player;
    entry.status = EntryStatus.ACTIVE;
    entry.rating = rating;
    entry.freeAt = now;
    entry.joinedAt = now;
    return entry;
  }

  boolean inStandings() {
    return !banned && status != EntryStatus.REMOVED;
  }

  boolean active() {
    return !banned && status == EntryStatus.ACTIVE;
  }

  Score score() {
    return new Score(score, tieBreak, sonnebornBerger, games, wins, onStreak);
  }

  void store(Score fresh) {
    score = fresh.points();
    tieBreak = fresh.tieBreak();
    sonnebornBerger = fresh.sonnebornBerger();
    games = fresh.games();
    wins = fresh.wins();
    onStreak = fresh.onStreak();
  }

  Contestant contestant(Map<UUID, List<Result>> results) {
    return new Contestant(playerId, score, rating, results.getOrDefault(playerId, List.of()));
  }
}
