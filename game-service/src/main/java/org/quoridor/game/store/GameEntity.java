package org.quoridor.game.store;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Reason;
import org.quoridor.engine.game.Status;

/** A game's row. The migration says what each column holds, and {@link GameMapper} fills them. */
@Entity
@Table(name = "games")
class GameEntity {
  @Id UUID id;
  int version;

  @Enumerated(EnumType.STRING)
  Source kind;

  boolean rated;
  @Nullable Boolean exclusive;
  @Nullable Boolean reported;
  @Nullable Integer firstMoveSeconds;
  @Nullable Boolean noShowForfeits;
  String mode;
  int size;
  String startPosition;
  @Nullable Integer initialSeconds;
  int incrementSeconds;
  boolean daily;
  @Nullable String code;
  @Nullable UUID hostId;
  @Nullable UUID[] playerIds;
  int[] botLevels;
  Instant createdAt;
  @Nullable String trace;
  @Nullable UUID tournamentId;
  boolean tournamentUnlisted;
  @Nullable String title;
  @Nullable String playedOn;
  @Nullable String[] seatNames;

  String position;
  String moves;
  String movers;
  int[] moveClocks;
  int[] clocks;
  int[] lagQuotas;
  int[] lagCredits;
  Instant turnSince;
  @Nullable Instant checkAt;
  @Nullable Instant warnAt;

  @Enumerated(EnumType.STRING)
  Status status;

  boolean started;
  String[] departures;

  @Enumerated(EnumType.STRING)
  @Nullable Reason reason;

  @Nullable Integer winner;
  @Nullable Integer culprit;
  @Nullable Instant endedAt;
  int[] rematchOffers;
  @Nullable UUID rematchGameId;
  boolean voided;
  int restorations;
  @Nullable Integer rematchDeclinedBy;
  String[] takenBack;
  int[] takebackOffer;
  @Nullable String[] removals;
  @Nullable Integer[] ratings;
  @Nullable Boolean[] provisional;
  @Nullable Integer[] ratingChanges;
  @Nullable Long[] agreedAt;
  int[] contacts;
  @Nullable Instant rematchOfferedAt;
  boolean rematchRated;
  boolean rematchLapsed;
}
