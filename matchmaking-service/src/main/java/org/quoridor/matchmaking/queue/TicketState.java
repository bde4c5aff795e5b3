package org.quoridor.matchmaking.queue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.ClockSpec;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.ClockView;
import org.quoridor.platform.api.WireFormat;

/**
 * A player's place in the queue. It goes from SEARCHING through PROPOSED to MATCHED, back to
 * SEARCHING if game-service refuses the game, or from SEARCHING to CANCELLED or EXPIRED. Change a
 * ticket only while its row is locked, and then {@linkplain TicketRepository#save save} it.
 */
@SuppressWarnings("NullAway.Init") // Filled in by issue() or from a row.
class TicketState {
  /** A live ticket expires once its owner has had no poll or stream open for this long. */
  static final Duration EXPIRES_AFTER = Duration.ofSeconds(60);

  /** The lowest rating that is offered each bot level above the first. */
  private static final List<Integer> BOT_LEVEL_FROM = List.of(1200, 1400, 1600, 1850, 2100);

  UUID id;

  long number;

  UUID playerId;
  String mode;
  int size;
  int players;
  boolean rated;
  int initialSeconds;
  int incrementSeconds;
  Pace pace;
  @Nullable Integer maxRatingGap;
  boolean alsoCasual;
  boolean matchedCasual;
  boolean paused;
  int botLevel;

  TicketStatus status;

  @Nullable UUID gameId;
  Instant createdAt;
  @Nullable Instant settledAt;
  boolean cancelRequested;

  /** The owner has waited alone, and rating-service has been asked to call others. */
  boolean callRequested;

  boolean othersCalled;

  /** The player has been sent the match. */
  boolean told;

  /** The player is no longer in the ticket's game. */
  boolean released;

  @Nullable String trace;

  /** Rises with each change that the owner is told of. */
  int version;

  /** There is such a change, and it has not been published. */
  boolean unannounced;

  static TicketState issue(UUID player, Search search, int rating, Instant now) {
    Pool pool = search.pool();
    TicketState ticket = new TicketState();
    ticket.id = UUID.randomUUID();
    ticket.playerId = player;
    ticket.mode = pool.setup().mode();
    ticket.size = pool.setup().size();
    ticket.players = pool.setup().players();
    ticket.rated = pool.rated();
    ticket.initialSeconds = pool.clock().initialSeconds();
    ticket.incrementSeconds = pool.clock().incrementSeconds();
    ticket.pace = pool.pace();
    ticket.maxRatingGap = search.maxRatingGap();
    ticket.alsoCasual = search.alsoCasual();
    ticket.botLevel = 1 + (int) BOT_LEVEL_FROM.stream().filter(from -> rating >= from).count();

    ticket.changed();
    ticket.status = TicketStatus.SEARCHING;
    ticket.createdAt = now;

    ticket.trace = search.trace();
    return ticket;
  }

  Pool pool() {
    return new Pool(
        new SetupKey(mode, size, players), rated, new ClockSpec(initialSeconds, incrementSeconds));
  }

  /**
   * Expires a daily ticket by its age, and a live one if its owner has been silent for too long
   * since it was made.
   */
  void expireIfDue(Instant silentSince, Instant now) {
    Instant expiresAt =
        pace == Pace.DAILY
            ? createdAt.plus(Pace.OFFERS_WAIT)
            : (silentSince.isAfter(createdAt) ? silentSince : createdAt).plus(EXPIRES_AFTER);
    if (status == TicketStatus.SEARCHING && !expiresAt.isAfter(now)) {
      settle(TicketStatus.EXPIRED, expiresAt);
    }
  }

  /** Takes on the terms of a repeated request. */
  void repeat(Search search) {
    if (!pool().equals(search.pool())) {
      throw MatchmakingError.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", id);
    }
    if (!Objects.equals(maxRatingGap, search.maxRatingGap()) || alsoCasual != search.alsoCasual()) {
      maxRatingGap = search.maxRatingGap();
      alsoCasual = search.alsoCasual();
      changed();
    }
    cancelRequested = false;
  }

  /** A proposed ticket cannot be cancelled. Records the request, so that a refusal cancels it. */
  void cancel(Instant now) {
    cancelRequested = true;
    if (status == TicketStatus.SEARCHING) {
      settle(TicketStatus.CANCELLED, now);
    }
  }

  void setPaused(boolean now) {
    if (paused != now) {
      paused = now;
      changed();
    }
  }

  void othersWereCalled() {
    if (!othersCalled && status.open()) {
      othersCalled = true;
      changed();
    }
  }

  void propose(UUID game, boolean ratedGame) {
    matchedCasual = rated && !ratedGame;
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
    matchedCasual = false;
  }

  private void settle(TicketStatus outcome, Instant at) {
    status = outcome;
    settledAt = at;
    changed();
  }

  private void changed() {
    version++;
    unannounced = true;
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
        rated && !(matchedCasual && status == TicketStatus.MATCHED),
        maxRatingGap,
        ClockView.of(pool().clock()),
        alsoCasual,
        paused && status.open(),
        botLevel,
        othersCalled);
  }
}
