package org.quoridor.matchmaking.queue;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.Sql;

/**
 * A player's place in the queue, as it was read.
 *
 * @param told the player was sent the match
 * @param released the player is no longer in the ticket's game
 */
record StoredTicket(
    UUID id,
    long number,
    UUID playerId,
    Pool pool,
    @Nullable Integer maxRatingGap,
    TicketStatus status,
    @Nullable UUID gameId,
    Instant createdAt,
    Instant expiresAt,
    @Nullable Instant settledAt,
    boolean cancelRequested,
    boolean told,
    boolean released,
    @Nullable String trace) {

  static StoredTicket read(ResultSet row) throws SQLException {
    return new StoredTicket(
        Sql.id(row, "id"),
        row.getLong("number"),
        Sql.id(row, "player_id"),
        Seekers.pool(row),
        row.getObject("max_rating_gap", Integer.class),
        TicketStatus.valueOf(row.getString("status")),
        row.getObject("game_id", UUID.class),
        Sql.instant(row, "created_at"),
        Sql.instant(row, "expires_at"),
        Sql.optionalInstant(row, "settled_at").orElse(null),
        row.getBoolean("cancel_requested"),
        row.getBoolean("told"),
        row.getBoolean("released"),
        row.getString("trace"));
  }

  Duration waited(Instant now) {
    Duration waited = Duration.between(createdAt, settledAt == null ? now : settledAt);
    return waited.isNegative() ? Duration.ZERO : waited;
  }

  Ticket view(Instant now) {
    return new Ticket(
        id.toString(),
        Words.of(status.open() ? TicketStatus.SEARCHING : status),
        status == TicketStatus.MATCHED ? String.valueOf(gameId) : null,
        waited(now).toMillis(),
        pool.setup().mode(),
        pool.setup().size(),
        pool.setup().players(),
        pool.rated(),
        maxRatingGap);
  }
}
