package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  @Enumerated(EnumType.STRING)
  Kind kind;

  @Enumerated(EnumType.STRING)
  Set<Role> roles = Set.of();

  int tokenEpoch;
  int version;
  Instant createdAt;

  /** Its owner is expected to ask that admin for a lost password. */
  boolean madeByAdmin;

  /** A guest becomes a person by registering. No other kind changes. */
  enum Kind {
    GUEST,
    PERSON,
    BOT
  }

  /** What an account may do beyond playing. */
  enum Role {
    ADMIN,
    MODERATOR
  }

  /** An erased account counts as a guest's, so that it does not show that it was registered. */
  boolean guest() {
    return kind == Kind.GUEST || status == Player.Status.ERASED;
  }

  void setRole(Role role, boolean held) {
    roles =
        Stream.of(Role.values())
            .filter(it -> it == role ? held : roles.contains(it))
            .collect(Collectors.toSet());
  }

  Player toPlayer() {
    return new Player(
        id,
        username,
        status,
        guest(),
        roles.contains(Role.ADMIN),
        tokenEpoch,
        version,
        kind == Kind.BOT,
        roles.contains(Role.MODERATOR));
  }
}
