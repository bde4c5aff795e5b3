package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
  private static final UUID A = new UUID(0, 1);
  private static final UUID B = new UUID(0, 2);

  @ParameterizedTest
  @CsvSource({
    "W, 2, 2100, false",
    "WW, 4, 2100, true",
    "WWWW, 12, 2100, true",
    "WWWLW, 10, 1900, false",
    "WW-W, 8, 2100, true",
    "LL, 0, 1100, false",
    "-, 0, 0, false"
  })
  void anArenaWinCountsDoubleAfterTwoInARow(
      String games, int points, double performance, boolean onStreak) {
    Map<Character, UUID> winners = Map.of('W', A, 'L', B);
    Score score =
        Score.inArena(
            A,
            games
                .chars()
                .mapToObj(game -> new Result(0, A, B, 1400, 1600, winners.get((char) game), false))
                .toList());

    assertThat(score)
        .extracting("points", "tieBreak", "onStreak")
        .containsExactly(points, performance, onStreak);
  }
}
