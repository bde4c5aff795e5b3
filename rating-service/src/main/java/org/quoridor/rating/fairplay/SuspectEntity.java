package org.quoridor.rating.fairplay;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player who has been flagged or reported at some time. */
@Entity
@Table(name = "suspects")
class SuspectEntity {
  @Id UUID playerId;

  /** Null while they are not listed. */
  @Nullable Integer score;

  String[] flags;
  @Nullable Instant dismissedAt;
}
