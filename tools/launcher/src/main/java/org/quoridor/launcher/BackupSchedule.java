package org.quoridor.launcher;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZonedDateTime;

/**
 * When the nightly backup is due: from 04:00 until there is one. So a server that was off at night
 * makes up for it when it starts.
 */
final class BackupSchedule {
  /** After the hours in which clocks change for the summer. */
  private static final LocalTime NIGHT = LocalTime.of(4, 0);

  private static final Duration RETRY_AFTER = Duration.ofHours(1);

  private Instant lastTry = Instant.EPOCH;

  /** Whether to back up now. A yes counts as a try, so a failure is retried only after an hour. */
  boolean takeDue(Instant newestBackup, ZonedDateTime now) {
    ZonedDateTime tonight = now.with(NIGHT);
    Instant lastNight = (tonight.isAfter(now) ? tonight.minusDays(1) : tonight).toInstant();
    boolean due =
        newestBackup.isBefore(lastNight)
            && Duration.between(lastTry, now.toInstant()).abs().compareTo(RETRY_AFTER) >= 0;
    if (due) {
      lastTry = now.toInstant();
    }
    return due;
  }
}
