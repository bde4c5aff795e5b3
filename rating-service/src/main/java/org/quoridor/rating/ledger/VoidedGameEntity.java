package org.quoridor.rating.ledger;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.VoidState;

/**
 * A game that an admin voided, and may have restored. It is remembered in case its GameEnded
 * arrives afterwards.
 */
@Entity
@Table(name = "voided_games")
class VoidedGameEntity {
  @Id UUID gameId;
  boolean voided;
  int restorations;

  /** The player whose ban voided it. */
  @Nullable UUID bannedWinner;

  /** The game's line in the ledger, while it waits for its refund. */
  @Nullable Long pendingLine;

  VoidState state() {
    return new VoidState(voided, restorations);
  }
}
