package org.quoridor.matchmaking.match;

import org.jspecify.annotations.Nullable;

/**
 * game-service's word on whether play is possible.
 *
 * @param playable false during an outage of any part that games need, and while players reconnect
 *     after one
 * @param stoppedMs for how long game clocks have been paused in all; null during an outage
 */
public record PlayStatus(boolean playable, @Nullable Long stoppedMs) {}
