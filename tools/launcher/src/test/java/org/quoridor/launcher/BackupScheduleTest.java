package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackupScheduleTest {
  /** The day before the clocks go forward. */
  private static final ZonedDateTime NOON =
      ZonedDateTime.parse("2027-03-27T12:00+01:00[Europe/Berlin]");

  private final BackupSchedule schedule = new BackupSchedule();

  @Test
  void aServerWithNoBackupMakesOneAtOnceAndThenOneEachNight() {
    List<String> made = new ArrayList<>();
    Instant newest = Instant.EPOCH;
    for (ZonedDateTime now = NOON; now.isBefore(NOON.plusDays(2)); now = now.plusMinutes(1)) {
      if (schedule.takeDue(newest, now)) {
        newest = now.toInstant();
        made.add(now.toLocalDateTime().toString());
      }
    }

    assertThat(made).containsExactly("2027-03-27T12:00", "2027-03-28T04:00", "2027-03-29T04:00");
  }

  @Test
  void aRestartMakesUpForAMissedNightAndNoOther() {
    assertThat(schedule.takeDue(NOON.minusHours(7).toInstant(), NOON)).isFalse();
    assertThat(schedule.takeDue(NOON.minusHours(9).toInstant(), NOON)).isTrue();
  }

  @Test
  void aFailureIsRetriedAfterAnHour() {
    assertThat(schedule.takeDue(Instant.EPOCH, NOON)).isTrue();
    assertThat(schedule.takeDue(Instant.EPOCH, NOON.plusMinutes(59))).isFalse();
    assertThat(schedule.takeDue(Instant.EPOCH, NOON.plusMinutes(60))).isTrue();
  }
}
