package org.quoridor.matchmaking.tournament.store;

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
public class EntryEntity {

  @Id public UUID id;
  public UUID tournamentId;
  public UUID playerId;

  @Enumerated(EnumType.STRING)
  public EntryStatus status;

  public boolean banned;
  public int rating;
  public int score;
  public double tieBreak;
  public double sonnebornBerger;
  public int games;
  public int wins;
  public boolean onStreak;

  /** Their pairing that is not settled yet. */
  public @Nullable UUID pairingId;

  public Instant freeAt;
  public Instant joinedAt;
  public @Nullable Integer rank;

  public static EntryEntity create(UUID tournament, UUID player, int rating, Instant now) {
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

  public boolean inStandings() {
    return !banned && status != EntryStatus.REMOVED;
  }

  public boolean active() {
    return !banned && status == EntryStatus.ACTIVE;
  }

  public Score score() {
    return new Score(score, tieBreak, sonnebornBerger, games, wins, onStreak);
  }

  public void store(Score fresh) {
    score = fresh.points();
    tieBreak = fresh.tieBreak();
    sonnebornBerger = fresh.sonnebornBerger();
    games = fresh.games();
    wins = fresh.wins();
    onStreak = fresh.onStreak();
  }

  public Contestant contestant(Map<UUID, List<Result>> results) {
    return new Contestant(playerId, score, rating, results.getOrDefault(playerId, List.of()));
  }
}
