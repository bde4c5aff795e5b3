package org.quoridor.game.domain;

import java.time.Duration;

/**
 * When a player was last seen.
 *
 * @param stream when they last had a stream open; the present if they have one
 * @param request when they last made a request; long ago if that is not known
 */
public record LastSeen(PlayTime stream, PlayTime request) {
  public static final Duration AWAY_AFTER = Duration.ofSeconds(15);

  /**
   * Whether they are away from something that they offered or accepted at {@code agreedAt}. A
   * client that has had no stream since then works by requests alone, and is never away from it.
   */
  public boolean isAway(PlayTime agreedAt, PlayTime now) {
    PlayTime latest = stream.isBefore(request) ? request : stream;
    return !stream.isBefore(agreedAt) && !now.isBefore(latest.plus(AWAY_AFTER));
  }
}
