package org.quoridor.rating.ledger;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game that an admin voided. It is remembered in case its GameEnded arrives afterwards. */
@Entity
@Table(name = "voided_games")
class VoidedGameEntity extends PanacheEntityBase {
  @Id UUID gameId;

  /** The game's line in the ledger, while it waits for its refund. */
  @Nullable Long pendingLine;
}
