package org.quoridor.game.clock;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/**
 * The last moment at which some replica could serve.
 *
 * @param resumeAt until when play time stands still, so that players can reconnect
 * @param playTime the play time at {@code beatAt}
 */
record Heartbeat(Instant beatAt, Instant resumeAt, Instant playTime) {
  /** A longer silence is an outage. */
  static final Duration LONGEST_GAP = Duration.ofSeconds(2);

  static final Duration TIME_TO_RECONNECT = Duration.ofSeconds(5);

  boolean staleAt(Instant time) {
    return time.isAfter(beatAt.plus(LONGEST_GAP));
  }

  /** The play time at a time on the server's clock, to the millisecond that clocks are kept in. */
  Instant playTimeAt(Instant time) {
    Duration passed =
        resumeAt.isAfter(beatAt)
            ? Duration.between(resumeAt, time.isAfter(resumeAt) ? time : resumeAt)
            : Duration.between(beatAt, time);
    return (staleAt(time) ? playTime : playTime.plus(passed)).truncatedTo(ChronoUnit.MILLIS);
  }
}
