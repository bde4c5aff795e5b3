package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;

/** An account's row. */
@Entity
@Table(name = "accounts")
class AccountEntity {
  @Id UUID id;
  String username;
  @Nullable String nameKey;
  @Nullable String passwordHash;
  @Nullable String recoveryHash;

  @Enumerated(EnumType.STRING)
  Player.Status status;

  boolean admin;
  boolean bot;
  int tokenEpoch;
  int version;
  Instant createdAt;

  Player toPlayer() {
    return new Player(id, username, status, passwordHash == null, admin, tokenEpoch, version, bot);
  }
}
