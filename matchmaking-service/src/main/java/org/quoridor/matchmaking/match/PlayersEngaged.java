package org.quoridor.matchmaking.match;

import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * Fired within this service when a live game has started outside the queue.
 *
 * @param exclusive its players cannot be in another exclusive game until it ends
 */
public record PlayersEngaged(
    UUID gameId, List<UUID> players, boolean exclusive, Instant startedAt) {}
