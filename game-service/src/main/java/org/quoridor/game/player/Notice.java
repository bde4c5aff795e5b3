package org.quoridor.game.player;

import java.time.Instant;
import java.util.UUID;
import org.quoridor.contracts.Event;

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
    Instant storedAt) {
  static Notice of(UUID player, Event.PlayersNotified sent, Instant now) {
    return new Notice(
        player, sent.key(), sent.version(), sent.open(), false, sent.message(), sent.at(), now);
  }

  Notice read() {
    return new Notice(player, key, version, open, false, message, sentAt, storedAt);
  }
}
