package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A private key, as a JSON Web Key. */
@Entity
@Table(name = "signing_keys")
class SigningKeyEntity {
  @Id String id;

  /** Null once it is retired. */
  @Nullable String jwk;

  @Nullable Instant retiredAt;
}
