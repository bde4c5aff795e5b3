package org.quoridor.game.player;

import java.time.Instant;
import java.util.UUID;

/**
 * A stored message for one player's stream. {@link Event.PlayersNotified} describes its parts.
 *
 * @param unread it is kept for a player who is away, until a stream has had it
 */
record Notice(
    UUID player,
    String key,
    int version,
    boolean open,
    boolean unread,
    String message,
    Instant sentAt,
    Instant storedAt) {}
