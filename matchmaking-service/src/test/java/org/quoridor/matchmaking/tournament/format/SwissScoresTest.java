package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwissScoresTest {
  /**
   * Rounds with commas between them. "AB" is A's win over B, "AB+" one by forfeit, "AB-" a voided
   * game, and "A" a bye.
   */
  private static List<Result> results(String event) {
    List<Result> results = new ArrayList<>();
    String[] rounds = event.split(", ");
    for (int round = 0; round < rounds.length; round++) {
      for (String game : rounds[round].split(" ")) {
        UUID winner = id(game.charAt(0));
        results.add(
            new Result(
                round + 1,
                winner,
                game.length() == 1 ? null : id(game.charAt(1)),
                0,
                0,
                game.endsWith("-") ? null : winner,
                game.endsWith("+")));
      }
    }
    return results;
  }

  private static UUID id(char player) {
    return new UUID(0, player);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "games alone | AB CD, AC BD, AD CB | 3 | A | 3 | 3 | 3",
        "a bye is a game against an equal | AB C, AC B, BC A | 3 | C | 1 | 6 | 1",
        "but against at most half the rounds | AB C, AC B, BC A | 3 | A | 3 | 4.5 | 4.5",
        "an opponent who leaves draws the rest | AB CD, AC D, AD C | 3 | A | 3 | 4 | 4",
        "their own absences are games against an equal | BA CD, AC D, AD C | 3 | B | 1 | 4 | 2",
        "rounds before joining late are not draws | AB C, AC B, AD BC | 3 | A | 3 | 3 | 3",
        "a forfeit is against an equal | AB+ CD, BC DA, BD CA | 3 | A | 1 | 4 | 1",
        "but against no more than the opponent has | AB+ CD, AC DB, AD CB | 3 | A | 3 | 3 | 3",
        "a voided game is forfeited by both | AB- CD, AC BD, AD BC | 3 | B | 2 | 3 | 1",
        "a game in progress is no absence | AB CD, AC | 1 | A | 2 | 1 | 1"
      })
  void unplayedRoundsCountAsFideSays(
      String rule,
      String event,
      int rounds,
      char player,
      int points,
      double buchholz,
      double sonnebornBerger) {
    assertThat(SwissScores.of(results(event), rounds, true).get(id(player)))
        .extracting("points", "tieBreak", "sonnebornBerger")
        .containsExactly(points, buchholz, sonnebornBerger);
  }

  @Test
  void aSwissThatEndedWithoutThatRuleCountsOnlyGames() {
    Map<UUID, Score> scores = SwissScores.of(results("AB C, CA B, BC-"), 3, false);
    assertThat(scores)
        .containsEntry(id('A'), new Score(1, 3, 1, 2, 1, false))
        .containsEntry(id('B'), new Score(1, 1, 0, 1, 0, false))
        .containsEntry(id('C'), new Score(2, 1, 1, 1, 1, false));
    assertThat(
            Stream.of(id('B'), id('A'), id('C'))
                .sorted(Comparator.comparing(scores::get, Score.RANKING)))
        .containsExactly(id('C'), id('A'), id('B'));
  }
}
