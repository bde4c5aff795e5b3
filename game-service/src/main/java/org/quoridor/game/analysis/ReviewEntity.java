package org.quoridor.game.analysis;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** A game's review so far. The replica that holds its lease adds the next move. */
@Entity
@Table(name = "reviews")
class ReviewEntity {
  @Id UUID gameId;
  Instant requestedAt;
  Instant leasedUntil;

  /** Each a {@link Review.ReviewedMove} as JSON. */
  String[] moves;

  boolean ready;

  // Who asked for it, until it is ready.
  String address;
  String asker;

  void finish() {
    ready = true;
    address = "";
    asker = "";
  }
}
