package org.quoridor.rating.fairplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;

class EngineDetectorTest {
  private static final EngineDetector DETECTOR = EngineDetector.FITTED;

  /** A game of fourteen real choices, which lose so much each by the routine search. */
  private static PlayTally game(int easyAgreed, int hardAgreed, double loss, DeepTally deep) {
    return new PlayTally(
        new MoveTally(10, easyAgreed, 10 * loss, 0),
        new MoveTally(4, hardAgreed, 4 * loss, 0),
        deep);
  }

  private static final PlayTally ENGINE = game(7, 2, 0.012, new DeepTally(3, 2, 0, 0));
  private static final PlayTally STRONG = game(8, 1, 0.01, new DeepTally(1, 2, 1, 1));
  private static final PlayTally WEAK = game(4, 0, 0.08, new DeepTally(1, 2, 3, 4));

  @Test
  void anEngineIsFlaggedAndAStrongPlayerIsNot() {
    assertThat(DETECTOR.flags(Collections.nCopies(10, ENGINE))).isTrue();
    assertThat(DETECTOR.flags(Collections.nCopies(30, STRONG))).isFalse();
    assertThat(DETECTOR.suspicion(List.of())).isZero();
  }

  @Test
  void honestGamesHideNoRunOfHelpedOnesAndOneLuckyGameIsNoRun() {
    List<PlayTally> games = new ArrayList<>(Collections.nCopies(20, WEAK));
    games.add(10, game(4, 2, 0, new DeepTally(8, 0, 0, 0)));
    assertThat(DETECTOR.flags(games)).isFalse();
    games.addAll(5, Collections.nCopies(9, ENGINE));
    assertThat(DETECTOR.flags(games)).isTrue();
  }

  @Test
  void onlyAccurateRunsAreWorthADeepAnalysisAndTheyRaiseNoSuspicionBeforeIt() {
    PlayTally accurate = game(10, 4, 0.015, null);
    PlayTally poor = game(4, 0, 0.1, null);
    List<PlayTally> games = List.of(accurate, poor, accurate, ENGINE, accurate, poor);
    assertThat(DETECTOR.worthDeepAnalysis(games)).containsExactly(2, 4);
    assertThat(DETECTOR.suspicion(games)).isZero();
  }
}
