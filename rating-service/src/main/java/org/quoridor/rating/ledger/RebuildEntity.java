package org.quoridor.rating.ledger;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A request to rebuild the ratings, and how far it has come. */
@Entity
@Table(name = "rebuilds")
class RebuildEntity {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  boolean apply;

  @Enumerated(EnumType.STRING)
  Status status;

  Instant requestedAt;
  @Nullable Instant endedAt;
  @Nullable UUID worker;
  Instant leasedUntil;
  long done;
  long total;
  @Nullable String outcome;
  @Nullable String error;

  enum Status {
    RUNNING,
    DONE,
    FAILED
  }
}
