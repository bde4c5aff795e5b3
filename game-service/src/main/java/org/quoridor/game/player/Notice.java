package org.quoridor.game.player;

import java.time.Instant;
import java.util.UUID;

/** A stored message for one player's stream. {@link Event.PlayersNotified} describes its parts. */
record Notice(
    UUID player,
    String key,
    int version,
    boolean open,
    String message,
    Instant sentAt,
    Instant storedAt) {}
