package org.quoridor.game.domain;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Source;

/**
 * The properties that are fixed when a game is created.
 *
 * @param code a private table's code
 * @param host who opened the table, or imported the game
 * @param trace the trace that the game was made in, which its ending continues
 */
public record Origin(
    UUID id,
    Source source,
    GamePolicy policy,
    @Nullable String code,
    @Nullable UUID host,
    Instant createdAt,
    @Nullable String trace,
    @Nullable TournamentLink tournament,
    ImportDetails details) {}
