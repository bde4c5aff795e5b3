package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A refresh token, stored only as its digest. */
@Entity
@Table(name = "refresh_tokens")
class RefreshTokenEntity {
  @Id String hash;
  UUID family;
  UUID accountId;
  Instant expiresAt;
  @Nullable Instant usedAt;
}
