package org.quoridor.rating.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** An invitation to sign up, of whose code only the digest is stored. */
@Entity
@Table(name = "invitations")
class InvitationEntity {
  @Id UUID id;
  String codeHash;
  int usesLeft;
  Instant createdAt;
  Instant expiresAt;
}
