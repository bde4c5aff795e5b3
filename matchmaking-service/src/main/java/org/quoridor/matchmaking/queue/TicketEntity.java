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
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.events.Traces;

/**
 * A player's place in the queue. It goes from SEARCHING through PROPOSED to MATCHED, back to
 * SEARCHING if game-service refuses the game, or from SEARCHING to CANCELLED or EXPIRED. Change a
 * ticket only while its row is locked.
 */
@Entity
@Table(name = "tickets")
class TicketEntity {
  /** A ticket expires if it is not polled for this long, because its owner has left. */
  private static final Duration POLL_TTL = Duration.ofSeconds(60);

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

  /** The player has been sent the match. */
  boolean told;

  /** The player is no longer in the ticket's game. */
  boolean released;

  @Nullable String trace;

  static TicketEntity issue(UUID player, Pool pool, @Nullable Integer maxRatingGap, Instant now) {
    TicketEntity ticket = new TicketEntity();
    ticket.id = UUID.randomUUID();
    ticket.playerId = player;
    ticket.mode = pool.setup().mode();
    ticket.size = pool.setup().size();
    ticket.players = pool.setup().players();
    ticket.rated = pool.rated();
    ticket.maxRatingGap = maxRatingGap;
    ticket.status = TicketStatus.SEARCHING;
    ticket.createdAt = now;
    ticket.expiresAt = now.plus(POLL_TTL);
    ticket.trace = Traces.current();
    return ticket;
  }

  Pool pool() {
    return new Pool(new SetupKey(mode, size, players), rated);
  }

  /** Whether the ticket's game may still be in progress. */
  boolean inGame() {
    return status == TicketStatus.MATCHED && !released;
  }

  void expireIfDue(Instant now) {
    if (status == TicketStatus.SEARCHING && !expiresAt.isAfter(now)) {
      settle(TicketStatus.EXPIRED, expiresAt);
    }
  }

  /** Records a poll, which renews an open ticket, and returns the owner's view. */
  Ticket poll(Instant now) {
    expireIfDue(now);
    if (status.open()) {
      expiresAt = now.plus(POLL_TTL);
    }
    told = status == TicketStatus.MATCHED;
    return view(now);
  }

  /** A proposed ticket cannot be cancelled. Records the request, so that a refusal cancels it. */
  void cancel(Instant now) {
    expireIfDue(now);
    cancelRequested = true;
    if (status == TicketStatus.SEARCHING) {
      settle(TicketStatus.CANCELLED, now);
    }
  }

  void propose(UUID game) {
    status = TicketStatus.PROPOSED;
    gameId = game;
  }

  void match(Instant now) {
    settle(TicketStatus.MATCHED, now);
  }

  /** Puts a ticket whose game was refused back in the queue, with its waiting time. */
  void requeue() {
    status = TicketStatus.SEARCHING;
    gameId = null;
  }

  private void settle(TicketStatus outcome, Instant at) {
    status = outcome;
    settledAt = at;
  }

  Duration waited(Instant now) {
    Duration waited = Duration.between(createdAt, settledAt == null ? now : settledAt);
    return waited.isNegative() ? Duration.ZERO : waited;
  }

  Ticket view(Instant now) {
    return new Ticket(
        id.toString(),
        WireFormat.of(status.open() ? TicketStatus.SEARCHING : status),
        status == TicketStatus.MATCHED ? String.valueOf(gameId) : null,
        waited(now).toMillis(),
        mode,
        size,
        players,
        rated,
        maxRatingGap);
  }
}
