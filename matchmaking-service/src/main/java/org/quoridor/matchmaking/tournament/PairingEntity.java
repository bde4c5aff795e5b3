package org.quoridor.matchmaking.tournament;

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
class PairingEntity {
  @Id UUID id;

  @Column(insertable = false, updatable = false)
  long number;

  UUID tournamentId;
  int round;
  UUID firstId;
  @Nullable UUID secondId;
  int firstRating;
  int secondRating;

  @Enumerated(EnumType.STRING)
  PairingStatus status;

  @Nullable UUID gameId;
  @Nullable UUID winnerId;
  boolean forfeit;
  UUID[] absent;
  boolean voided;
  int restorations;
  int refusals;
  @Nullable Instant answeredAt;
  boolean settled;

  static PairingEntity create(TournamentEntity tournament, Board board) {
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

  List<UUID> players() {
    return Stream.concat(Stream.of(firstId), Stream.ofNullable(secondId)).toList();
  }

  void answer(PairingStatus answer, List<UUID> missing, Instant at) {
    status = answer;
    absent = missing.toArray(UUID[]::new);
    answeredAt = at;
  }

  /** Ends it without a game. A player who is not missing gets the point. */
  void walkOver(List<UUID> missing, Instant at) {
    answer(PairingStatus.ENDED, missing, at);
    gameId = null;
    forfeit = secondId != null;
    winnerId =
        players().stream().filter(player -> !missing.contains(player)).findFirst().orElse(null);
  }
}
