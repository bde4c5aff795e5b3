package org.quoridor.matchmaking.queue;

import org.jspecify.annotations.Nullable;

/**
 * What a player asks of the queue.
 *
 * @param alsoCasual in a rated pool: an unrated game will do too
 */
record Search(Pool pool, @Nullable Integer maxRatingGap, boolean alsoCasual) {}
