package org.quoridor.matchmaking.tournament.store;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.format.Board;
import org.quoridor.matchmaking.tournament.format.Contestant;

/**
 * Two players of a tournament and their game, or a bye. Change one only while its row is locked.
 */
@Entity
@Table(name = "tournament_pairings")
public class PairingEntity {
  @Id public UUID id;

  @Column(insertable = false, updatable = false)
  public long number;

  public UUID tournamentId;
  public int round;
  UUID firstId;
  public @Nullable UUID secondId;
  public int firstRating;
  public int secondRating;

  @Enumerated(EnumType.STRING)
  public PairingStatus status;

  public @Nullable UUID gameId;
  public @Nullable UUID winnerId;
  public boolean forfeit;
  public UUID[] absent;
  public boolean voided;
  public int restorations;
  public int refusals;

  /** When its refused game is asked for again. */
  public @Nullable Instant retryAt;

  /** A player left the round robin early, so it counts for nobody. */
  public boolean annulled;

  public @Nullable Instant answeredAt;
  public boolean settled;

  public static PairingEntity create(TournamentEntity tournament, Board board) {
    PairingEntity pairing = new PairingEntity();
    pairing.id = UUID.randomUUID();
    pairing.tournamentId = tournament.id;
    pairing.round = tournament.round;
    pairing.firstId = board.first().id();
    pairing.firstRating = board.first().rating();
    Contestant second = board.second();
    if (second != null) {
      pairing.secondId = second.id();
      pairing.secondRating = second.rating();
    }
    pairing.status = PairingStatus.PROPOSED;
    pairing.absent = new UUID[0];
    return pairing;
  }

  public List<UUID> players() {
    return Stream.concat(Stream.of(firstId), Stream.ofNullable(secondId)).toList();
  }

  public void answer(PairingStatus answer, List<UUID> missing, Instant at) {
    status = answer;
    absent = missing.toArray(UUID[]::new);
    answeredAt = at;
  }

  /** Ends it without a game. A player who is not missing gets the point. */
  public void walkOver(List<UUID> missing, Instant at) {
    gameId = null;
    forfeitBy(missing, at);
  }

  /** The same for a pairing whose game goes on, and no longer counts. */
  public void forfeitBy(List<UUID> missing, Instant at) {
    answer(PairingStatus.ENDED, missing, at);
    forfeit = secondId != null;
    winnerId =
        players().stream().filter(player -> !missing.contains(player)).findFirst().orElse(null);
  }

  /** Whether its game was played to a result, even one that was voided since. */
  public boolean played() {
    return winnerId != null && !forfeit;
  }

  /** Whether the player lost it by not making the first move. */
  public boolean missedBy(UUID player) {
    return forfeit && List.of(absent).contains(player);
  }
}
