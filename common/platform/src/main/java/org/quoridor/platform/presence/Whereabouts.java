package org.quoridor.platform.presence;

import java.time.Instant;

/**
 * What is known of a player. A time that is not known is {@link Instant#MIN}.
 *
 * @param connected they have a stream open
 * @param closedAt when a stream of theirs last closed
 * @param seenAt their last other sign of life, such as a request
 */
public record Whereabouts(boolean connected, Instant closedAt, Instant seenAt) {
  static final Whereabouts UNKNOWN = new Whereabouts(false, Instant.MIN, Instant.MIN);
}
