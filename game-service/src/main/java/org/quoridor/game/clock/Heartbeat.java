package org.quoridor.game.clock;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.quoridor.game.domain.PlayTime;

/**
 * The last moment at which some replica was able to serve players.
 *
 * @param resumeAt until when play time is paused, so that players can reconnect
 * @param playTime the play time at {@code beatAt}
 */
record Heartbeat(Instant beatAt, Instant resumeAt, Instant playTime) {
  /** A longer gap between heartbeats counts as an outage. */
  static final Duration LONGEST_GAP = Duration.ofSeconds(2);

  static final Duration TIME_TO_RECONNECT = Duration.ofSeconds(5);

  /** How far play time is behind server time. Only an outage changes it. */
  Duration lag() {
    return Duration.between(playTime, resumeAt.isAfter(beatAt) ? resumeAt : beatAt);
  }

  boolean staleAt(Instant time) {
    return time.isAfter(beatAt.plus(LONGEST_GAP));
  }

  /** Whether the clock, read after this heartbeat was, has since been set back. */
  boolean aheadOf(Instant now) {
    return beatAt.isAfter(now.plus(LONGEST_GAP));
  }

  /** Converts server time to play time, truncated to milliseconds as game clocks are. */
  PlayTime playTimeAt(Instant time) {
    Duration passed =
        resumeAt.isAfter(beatAt)
            ? Duration.between(resumeAt, time.isAfter(resumeAt) ? time : resumeAt)
            : Duration.between(beatAt, time);
    return new PlayTime(
        (staleAt(time) ? playTime : playTime.plus(passed)).truncatedTo(ChronoUnit.MILLIS));
  }
}
