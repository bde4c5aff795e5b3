package org.quoridor.matchmaking.queue;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** A game that a player aborted, abandoned or did not show for. */
@Entity
@Table(name = "desertions")
@IdClass(DesertionEntity.Key.class)
class DesertionEntity {
  @Id UUID playerId;
  @Id UUID gameId;
  Instant at;

  record Key(UUID playerId, UUID gameId) {}
}
