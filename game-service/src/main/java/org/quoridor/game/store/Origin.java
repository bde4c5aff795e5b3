package org.quoridor.game.store;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a game is made.
 *
 * @param code a private table's code
 * @param host who opened the table
 * @param trace the trace that the game was made in, which its ending continues
 */
public record Origin(
    UUID id,
    Kind kind,
    boolean rated,
    @Nullable String code,
    @Nullable UUID host,
    Instant createdAt,
    @Nullable String trace) {}
