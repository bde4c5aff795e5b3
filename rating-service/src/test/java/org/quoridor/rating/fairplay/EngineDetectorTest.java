package org.quoridor.rating.fairplay;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;

class EngineDetectorTest {
  @ParameterizedTest
  @CsvSource({
    "a beginner, 300, 120, 27, 100, 10, 9, false",
    "a strong player, 400, 330, 2.4, 120, 50, 3.2, false",
    "a lucky first game, 12, 12, 0, 6, 6, 0, false",
    "a beginner who finds a third of the hard moves, 380, 210, 19, 140, 45, 8, true",
    "an engine, 120, 104, 0.35, 38, 27, 0.19, true",
    "no moves, 0, 0, 0, 0, 0, 0, false"
  })
  void flagsPlayThatNoHonestPlayerShows(
      String who,
      int easy,
      int easyAgreed,
      double easyLoss,
      int hard,
      int hardAgreed,
      double hardLoss,
      boolean flagged) {
    PlayTally play =
        new PlayTally(
            new MoveTally(easy, easyAgreed, easyLoss, 0),
            new MoveTally(hard, hardAgreed, hardLoss, 0));

    assertThat(EngineDetector.FITTED.suspicion(play)).isFinite();
    assertThat(EngineDetector.FITTED.flags(play)).as(who).isEqualTo(flagged);
  }
}
