package org.quoridor.matchmaking.queue;

import org.jspecify.annotations.Nullable;

/**
 * What a player asks of the queue.
 *
 * @param alsoCasual in a rated pool: an unrated game will do too
 * @param trace the span of the request
 */
record Search(
    Pool pool, @Nullable Integer maxRatingGap, boolean alsoCasual, @Nullable String trace) {}
