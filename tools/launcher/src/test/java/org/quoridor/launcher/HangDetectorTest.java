package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class HangDetectorTest {
  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  /** How long the probes must fail from now on. */
  private static Duration timeToHang(HangDetector detector) {
    Duration time = detector.interval();
    while (!detector.hungAfter(false)) {
      time = time.plus(detector.interval());
    }
    return time;
  }

  @Test
  void aServiceThatAnswersNowAndThenIsOnlyBusy() {
    HangDetector detector = new HangDetector(TIMEOUT, true);

    for (int probe = 1; probe <= 600; probe++) {
      assertThat(detector.hungAfter(probe % 6 == 0)).isFalse();
    }

    assertThat(timeToHang(detector)).isEqualTo(TIMEOUT);
  }

  @Test
  void aServiceThatIsStartingHasTimeToMigrate() {
    assertThat(timeToHang(new HangDetector(TIMEOUT, false))).isEqualTo(Duration.ofMinutes(10));
  }

  @Test
  void itsFirstAnswerEndsThatTime() {
    HangDetector detector = new HangDetector(TIMEOUT, false);

    detector.hungAfter(true);

    assertThat(timeToHang(detector)).isEqualTo(TIMEOUT);
  }
}
