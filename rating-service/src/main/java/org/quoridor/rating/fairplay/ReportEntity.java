package org.quoridor.rating.fairplay;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One player's complaint about another. It is open until an admin bans or dismisses them. */
@Entity
@Table(name = "reports")
class ReportEntity {
  @Id UUID id;
  UUID reporterId;
  UUID playerId;

  @Enumerated(EnumType.STRING)
  ReportReason reason;

  @Nullable UUID gameId;
  String text;
  Instant at;
  boolean open;
}
