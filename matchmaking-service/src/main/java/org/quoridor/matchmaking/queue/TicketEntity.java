package org.quoridor.matchmaking.queue;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.api.Words;

/** A player's place in the queue. Changed only under its row lock. */
@Entity
@Table(name = "tickets")
class TicketEntity {
  /** A ticket that nobody has polled for this long belongs to someone who has left. */
  private static final Duration UNWATCHED_LIFE = Duration.ofSeconds(60);

  @Id UUID id;

  @Column(insertable = false, updatable = false)
  long number;

  UUID playerId;
  String mode;
  int size;
  int players;
  boolean rated;
  @Nullable Integer maxRatingGap;

  @Enumerated(EnumType.STRING)
  TicketStatus status;

  @Nullable UUID gameId;
  Instant createdAt;
  Instant expiresAt;
  @Nullable Instant settledAt;
  boolean cancelRequested;
  boolean told;
  boolean released;
  @Nullable String trace;

  Pool pool() {
    return new Pool(new SetupKey(mode, size, players), rated);
  }

  void settle(TicketStatus outcome, Instant at) {
    status = outcome;
    settledAt = at;
  }

  void expireIfDue(Instant now) {
    if (status == TicketStatus.SEARCHING && !now.isBefore(expiresAt)) {
      settle(TicketStatus.EXPIRED, expiresAt);
    }
  }

  /** The owner has just been heard from, and is being shown the ticket. */
  Ticket showToOwner(Instant now) {
    expireIfDue(now);
    if (status.open()) {
      expiresAt = now.plus(UNWATCHED_LIFE);
    }
    told |= status == TicketStatus.MATCHED;
    return view(now);
  }

  /** Returns false if it is too late; the wish is then kept, in case the match falls through. */
  boolean cancel(Instant now) {
    expireIfDue(now);
    if (status == TicketStatus.SEARCHING) {
      settle(TicketStatus.CANCELLED, now);
    }
    cancelRequested = true;
    return status == TicketStatus.CANCELLED || status == TicketStatus.EXPIRED;
  }

  Ticket view(Instant now) {
    return new Ticket(
        id.toString(),
        Words.of(status.open() ? TicketStatus.SEARCHING : status),
        status == TicketStatus.MATCHED ? String.valueOf(gameId) : null,
        Math.max(0, Duration.between(createdAt, settledAt == null ? now : settledAt).toMillis()),
        mode,
        size,
        players,
        rated,
        maxRatingGap);
  }
}
