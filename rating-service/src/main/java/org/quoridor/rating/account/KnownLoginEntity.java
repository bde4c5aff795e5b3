package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** The digest of an address or a device from which an account has logged in. */
@Entity
@Table(name = "known_logins")
@IdClass(KnownLoginEntity.Key.class)
class KnownLoginEntity {
  @Id UUID accountId;
  @Id String digest;
  Instant usedAt;

  record Key(UUID accountId, String digest) {}
}
