package org.quoridor.matchmaking.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SwissPairingTest {
  static IntStream sizes() {
    return IntStream.concat(IntStream.rangeClosed(2, 16), IntStream.of(23, 50, 101, 200));
  }

  private static List<Contestant> contestants(List<UUID> players, List<Result> results) {
    Map<UUID, Score> scores = SwissScores.of(results, 0, true);
    Map<UUID, List<Result>> own = Result.byPlayer(results);
    return players.stream()
        .map(
            id ->
                new Contestant(
                    id,
                    scores.getOrDefault(id, Score.NONE).points(),
                    (int) id.getLeastSignificantBits(),
                    own.getOrDefault(id, List.of())))
        .toList();
  }

  private static List<UUID> players(int count) {
    return IntStream.range(0, count).mapToObj(number -> new UUID(0, 2000 - number)).toList();
  }

  private static List<UUID> seated(Board board) {
    return Stream.of(board.first(), board.second())
        .filter(Objects::nonNull)
        .map(Contestant::id)
        .toList();
  }

  private static Result played(Board board, Random random) {
    List<UUID> two = seated(board);
    return new Result(
        0,
        two.get(0),
        two.size() == 2 ? two.get(1) : null,
        0,
        0,
        two.get(random.nextInt(two.size())),
        false);
  }

  /** Tries every way to pair the players. */
  private static boolean pairable(List<Contestant> players) {
    if (players.isEmpty()) {
      return true;
    }
    Contestant one = players.get(0);
    List<Contestant> rest = players.subList(1, players.size());
    return (players.size() % 2 == 1 && !one.hadBye() && pairable(rest))
        || rest.stream()
            .anyMatch(
                other ->
                    !one.opponents().contains(other.id())
                        && pairable(rest.stream().filter(it -> !it.equals(other)).toList()));
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void withLateJoinersAndWithdrawalsNothingRepeatsAndAPairingIsFoundIfOneExists(int size) {
    for (int seed = 0; seed < Math.max(2, 200 / size); seed++) {
      Random random = new Random(seed);
      List<Result> results = new ArrayList<>();
      Set<Set<UUID>> seen = new HashSet<>();
      for (int round = 0; round < 12; round++) {
        double away = round < 3 ? 0.2 : 0.05;
        List<UUID> present =
            players(size).stream().filter(any -> random.nextDouble() > away).toList();
        if (present.isEmpty()) {
          continue;
        }
        List<Contestant> contestants = contestants(present, results);
        Optional<List<Board>> boards = SwissPairing.pair(contestants, 12 - round, random);
        if (boards.isEmpty()) {
          assertThat(pairable(contestants)).as("seed %d, round %d", seed, round).isFalse();
          continue;
        }
        assertThat(boards.get().stream().flatMap(board -> seated(board).stream()))
            .containsExactlyInAnyOrderElementsOf(present);
        assertThat(boards.get())
            .hasSize((present.size() + 1) / 2)
            .allMatch(board -> seen.add(Set.copyOf(seated(board))), "is new");
        boards.get().forEach(board -> results.add(played(board, random)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("sizes")
  void seatsStayBalancedWhileThereIsAChoiceOfOpponents(int size) {
    for (int seed = 0; seed < Math.max(2, 200 / size); seed++) {
      Random random = new Random(seed);
      List<Result> results = new ArrayList<>();
      for (int round = 0; round < Math.min(11, size / 2); round++) {
        List<UUID> present =
            players(size).stream().filter(any -> size < 20 || random.nextDouble() > 0.1).toList();
        SwissPairing.pair(contestants(present, results), Math.min(11, size / 2) - round, random)
            .orElseThrow()
            .forEach(board -> results.add(played(board, random)));
      }
      Result.byPlayer(results)
          .forEach(
              (player, own) -> {
                String seats =
                    own.stream()
                        .filter(result -> !result.bye())
                        .map(result -> result.first().equals(player) ? "1" : "2")
                        .collect(Collectors.joining());
                assertThat(seats).doesNotContain("111", "222");
                assertThat(seats.replace("1", "").length() - seats.replace("2", "").length())
                    .isBetween(-2, 2);
              });
    }
  }

  @Test
  void theTopHalfMeetsTheBottomHalfThenWinnersMeetAndTheLastHasTheBye() {
    List<UUID> five = players(5);
    List<Board> first =
        SwissPairing.pair(contestants(five, List.of()), 1, new Random(1)).orElseThrow();
    assertThat(first)
        .map(board -> Set.copyOf(seated(board)))
        .containsExactly(
            Set.of(five.get(0), five.get(2)),
            Set.of(five.get(1), five.get(3)),
            Set.of(five.get(4)));

    Random random = new Random(1);
    List<Result> results =
        SwissPairing.pair(contestants(players(64), List.of()), 2, random).orElseThrow().stream()
            .map(board -> played(board, random))
            .toList();
    assertThat(SwissPairing.pair(contestants(players(64), results), 1, random).orElseThrow())
        .allMatch(board -> board.first().points() == board.second().points());
  }

  @Test
  void itLooksFarAwayForAPlayerWhoHasMetEveryoneNear() {
    List<UUID> all = players(60);
    List<Result> results =
        all.subList(1, 59).stream()
            .map(other -> new Result(0, all.get(0), other, 0, 0, null, false))
            .toList();

    assertThat(
            seated(
                SwissPairing.pair(contestants(all, results), 1, new Random(1))
                    .orElseThrow()
                    .get(0)))
        .containsExactlyInAnyOrder(all.get(0), all.get(59));
  }

  static IntStream smallSizes() {
    return IntStream.rangeClosed(3, 21);
  }

  @ParameterizedTest
  @MethodSource("smallSizes")
  void aFieldPlaysAllItsRoundsUpToAFullRoundRobinWhateverIsForfeited(int size) {
    int most = Math.min(20, size - 1 + size % 2);
    for (int rounds = size / 2; rounds <= most; rounds++) {
      for (int seed = 0; seed < Math.max(1, 1000 / (size * size * size)) * 2; seed++) {
        Random random = new Random(seed);
        List<Result> results = new ArrayList<>();
        Set<Set<UUID>> seen = new HashSet<>();
        for (int left = rounds; left > 0; left--) {
          Optional<List<Board>> boards =
              SwissPairing.pair(contestants(players(size), results), left, random);
          assertThat(boards).as("seed %d, %d of %d rounds left", seed, left, rounds).isPresent();
          assertThat(boards.get()).allMatch(board -> seen.add(Set.copyOf(seated(board))), "is new");
          for (Board board : boards.get()) {
            Result game = played(board, random);
            results.add(
                !game.bye() && seed % 2 == 1 && random.nextInt(5) == 0
                    ? forfeit(game.first(), game.second())
                    : game);
          }
        }
      }
    }
  }

  private static Result forfeit(UUID winner, UUID loser) {
    return new Result(0, winner, loser, 0, 0, winner, true);
  }

  private static Contestant bye(List<Contestant> players, int roundsLeft) {
    List<Board> boards = SwissPairing.pair(players, roundsLeft, new Random(1)).orElseThrow();
    return boards.get(boards.size() - 1).first();
  }

  @Test
  void theLastByeGoesToTheLowestScorerWhoCanTakeIt() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      List<Result> results = new ArrayList<>();
      for (int left = 5; left > 1; left--) {
        SwissPairing.pair(contestants(players(7), results), left, random)
            .orElseThrow()
            .forEach(board -> results.add(played(board, random)));
      }
      List<Contestant> all = contestants(players(7), results);
      int lowest =
          all.stream()
              .filter(
                  player ->
                      !player.hadBye()
                          && pairable(all.stream().filter(it -> !it.equals(player)).toList()))
              .mapToInt(Contestant::points)
              .min()
              .orElseThrow();
      assertThat(bye(all, 1).points()).as("seed %d", seed).isEqualTo(lowest);
    }
  }

  @Test
  void aWinByForfeitRulesOutAByeUnlessNobodyElseCanTakeIt() {
    List<UUID> three = players(3);
    List<Result> results = new ArrayList<>(List.of(forfeit(three.get(2), new UUID(1, 1))));
    for (int win = 0; win < 4; win++) {
      UUID winner = three.get(win % 2);
      results.add(new Result(0, winner, new UUID(2, win), 0, 0, winner, false));
    }
    assertThat(bye(contestants(three, results), 1).id()).isEqualTo(three.get(1));
    three
        .subList(0, 2)
        .forEach(player -> results.add(new Result(0, player, null, 0, 0, player, false)));
    assertThat(bye(contestants(three, results), 1).id()).isEqualTo(three.get(2));
  }

  @Test
  void aForfeitCountsForNoSeat() {
    UUID player = new UUID(0, 1);
    assertThat(
            new Contestant(player, 1, 0, List.of(forfeit(player, new UUID(0, 2)))).seatPreference())
        .isZero();
  }
}
