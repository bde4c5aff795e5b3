package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoundRobinRulesTest {
  private static UUID id(int number) {
    return new UUID(0, number);
  }

  private static List<List<String>> tables(int players) {
    return BergerTables.rounds(
            IntStream.rangeClosed(1, players)
                .mapToObj(number -> new Contestant(id(number), 0, number, List.of()))
                .toList())
        .stream()
        .map(
            round ->
                round.stream()
                    .map(board -> board.first().rating() + "-" + board.second().rating())
                    .toList())
        .toList();
  }

  private static Result win(int winner, int loser) {
    return new Result(1, id(winner), id(loser), 1500, 1500, id(winner), false);
  }

  @Test
  void sixPlayersMeetAsBergersTablesSay() {
    assertThat(tables(6))
        .hasToString(
            "[[1-6, 2-5, 3-4], [6-4, 5-3, 1-2], [2-6, 3-1, 4-5], [6-5, 1-4, 2-3], [3-6, 4-2,"
                + " 5-1]]");
  }

  @Test
  void inEveryFieldEveryoneMeetsEveryoneOnceWithSeatsBalanced() {
    for (int players = BergerTables.MIN_PLAYERS; players <= BergerTables.MAX_PLAYERS; players++) {
      List<List<String>> rounds = tables(players);
      List<List<String>> games =
          rounds.stream().flatMap(List::stream).map(game -> List.of(game.split("-"))).toList();

      assertThat(rounds)
          .allSatisfy(
              round -> assertThat(String.join("-", round).split("-")).doesNotHaveDuplicates());
      assertThat(games.stream().map(Set::copyOf))
          .doesNotHaveDuplicates()
          .hasSize(players * (players - 1) / 2);
      assertThat(
              games.stream()
                  .collect(Collectors.groupingBy(game -> game.get(0), Collectors.counting()))
                  .values())
          .hasSize(players)
          .isSubsetOf((players - 1) / 2L, players / 2L);
    }
  }

  @Test
  void theGameBetweenTwoWhoAreTiedGoesBeforeSonnebornBerger() {
    // 4 and 5 have a win each. 4 has beaten the stronger player, but has lost to 5.
    List<Result> results =
        List.of(
            win(1, 2), win(3, 1), win(1, 4), win(1, 5), win(2, 3), win(2, 4), win(2, 5), win(3, 5),
            win(4, 3), win(5, 4));

    Map<UUID, Score> scores =
        RoundRobinScores.of(results, Set.of(id(1), id(2), id(3), id(4), id(5)));

    assertThat(scores.get(id(1))).isEqualTo(new Score(3, 1, 5, 4, 3, false));
    assertThat(scores.get(id(2))).isEqualTo(new Score(3, 0, 4, 4, 3, false));
    assertThat(scores.get(id(4))).isEqualTo(new Score(1, 0, 2, 4, 1, false));
    assertThat(Score.RANKING.compare(scores.get(id(5)), scores.get(id(4)))).isNegative();
  }
}
