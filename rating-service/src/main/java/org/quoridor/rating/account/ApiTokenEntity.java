package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A program's lasting credential, of which only the digest is stored. */
@Entity
@Table(name = "api_tokens")
class ApiTokenEntity {
  @Id UUID id;
  UUID accountId;
  String name;
  String hash;
  Instant createdAt;
  @Nullable Instant lastUsedAt;
}
