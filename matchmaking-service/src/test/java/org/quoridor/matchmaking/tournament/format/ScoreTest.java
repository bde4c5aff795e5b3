package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
  private static final UUID A = new UUID(0, 1);
  private static final UUID B = new UUID(0, 2);
  private static final UUID C = new UUID(0, 3);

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
      String games, int points, int performance, boolean onStreak) {
    Map<Character, UUID> winners = Map.of('W', A, 'L', B);
    Score score =
        Score.inArena(
            A,
            games
                .chars()
                .mapToObj(game -> new Result(A, B, 1400, 1600, winners.get((char) game)))
                .toList());

    assertThat(score)
        .extracting("points", "tieBreak", "onStreak")
        .containsExactly(points, performance, onStreak);
  }

  @Test
  void aSwissBreaksTiesByOpponentsPointsAndThenByBeatenOpponentsPoints() {
    Map<UUID, Score> scores =
        Score.inSwiss(
            List.of(
                new Result(A, B, 0, 0, A),
                new Result(C, null, 0, 0, C),
                new Result(C, A, 0, 0, C),
                new Result(B, null, 0, 0, B),
                new Result(B, C, 0, 0, null)));

    assertThat(scores)
        .containsEntry(A, new Score(1, 3, 1, 2, 1, false))
        .containsEntry(B, new Score(1, 1, 0, 1, 0, false))
        .containsEntry(C, new Score(2, 1, 1, 1, 1, false));
    assertThat(Stream.of(B, A, C).sorted(Comparator.comparing(scores::get, Score.RANKING)))
        .containsExactly(C, A, B);
  }
}
