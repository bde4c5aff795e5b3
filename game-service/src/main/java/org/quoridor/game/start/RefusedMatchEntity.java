package org.quoridor.game.start;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** A refused proposal, stored so that a redelivery of it creates no game. */
@Entity
@Table(name = "refused_matches")
class RefusedMatchEntity {
  @Id UUID id;
  Instant refusedAt;
}
