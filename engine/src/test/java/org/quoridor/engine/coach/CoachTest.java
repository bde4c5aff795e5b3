package org.quoridor.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.NaiveRules;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Games;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.bot.Verdict;
import org.quoridor.engine.coach.Explanation.Kind;
import org.quoridor.engine.coach.Explanation.Line;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.puzzle.EndgameProofs;

class CoachTest {
  /** So many are reviewed at full depth. The share in the docs is of more games. */
  private static final int MEASURED_GAMES = Integer.getInteger("games", 2);

  private final Thinker thinker = new Thinker();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c5e5g5 / / b4 c7 / 8 9 / 1     | a5h      | b6v      | SELF_BLOCK  | STAY_OPEN
          a3c3 / / g4 b4 / 8 10 / 1      | d1h      | b4v      | WEAK_WALL   | PAIR_WALLS
          / / e2 a6 / 10 10 / 1          | h8h      | a3h      | WEAK_WALL   | COUNT_PATHS
          / / e2 e8 / 10 10 / 1          | d1h      | e3       | WASTED_WALL | WAIT_WITH_WALLS
          / / e2 e8 / 2 10 / 1           | d1h      | e3       | WASTED_WALL | KEEP_LAST_WALLS
          / / e2 a6 / 1 4 / 1            | a3h      | e3       | LAST_WALLS  | KEEP_LAST_WALLS
          e6 / d5f5 / e5 h8 / 0 0 / 1    | e6       | e4       | LONGER_WAY  | COUNT_PATHS
          a3c3 / / g4 b4 / 8 10 / 1      | g5       | b4v      | MISSED_WALL | PAIR_WALLS
          / / e7 a6 / 1 0 / 1            | a1h a5 e8 | e8 a5 e9 | MISSED_WIN | COUNT_PATHS
          / / e7 a2 / 1 0 / 1            | e8 a1    | a1h b2   | LOST_RACE   | COUNT_PATHS
          / b3b5 / a3 f7 / 8 9 / 1        | a4 a6h   | a4 f6    | PUNISHED    |
          / / e4 e7 / 9 9 / 1            | e5 e6 e7 | d1h e6 f1h | ENGINE_LINE |
          / / e4 e7 / 9 9 / 1            | d1h e6 f1h | e5 e6 e7 | WASTED_WALL | WAIT_WITH_WALLS
          / / e4 e7 / 9 9 / 1            | e5 e6 d5 | e5 e6 e7 | LATER       |
          """)
  void theReasonIsTheFirstThatCanBeCounted(
      String position, String played, String best, Kind kind, Tip tip) {
    Explanation why =
        Coach.explain(
            PositionNotation.parse(Setup.STANDARD, position).orElseThrow(),
            moves(played),
            moves(best));

    assertThat(why.kind()).isEqualTo(kind);
    assertThat(why.tip()).isEqualTo(tip);
  }

  @Test
  void everyNumberAndClaimHoldsInSeededGamesOfEverySetup() {
    List<Kind> kinds = new ArrayList<>();
    for (int seed = 0; seed < 4 * Setup.ALL.size(); seed++) {
      kinds.addAll(
          explainMistakes(Setup.ALL.get(seed / 4), seed % 2, seed, () -> Games.afterPolls(8), 0.3));
    }
    assertThat(kinds).contains(Kind.values());
  }

  @Test
  void mostMistakesOfBotsOfLevelsOneToFourHaveACountedReason() {
    long seed = Long.getLong("seed", 1000);
    List<Kind> kinds =
        IntStream.range(0, MEASURED_GAMES)
            .boxed()
            .flatMap(
                game ->
                    explainMistakes(Setup.STANDARD, game, seed + game, () -> () -> false, 0)
                        .stream())
            .toList();

    System.out.println(
        kinds.size()
            + " mistakes: "
            + kinds.stream()
                .collect(Collectors.groupingBy(kind -> kind, TreeMap::new, Collectors.counting())));
    assertThat(kinds)
        .filteredOn(kind -> kind != Kind.ENGINE_LINE)
        .hasSizeGreaterThan(kinds.size() / 2);
  }

  /**
   * The pairing counts through the 16 pairs of levels from 1 to 4. A share of the moves is random.
   */
  private List<Kind> explainMistakes(
      Setup setup, int pairing, long seed, Supplier<BooleanSupplier> timeUp, double randomShare) {
    Random random = new Random(seed);
    Game game =
        Games.playOut(
            Position.start(setup),
            now ->
                random.nextDouble() < randomShare
                    ? now.position()
                        .legalMoves()
                        .get(random.nextInt(now.position().legalMoves().size()))
                    : thinker.play(
                        now,
                        new Level(1 + (now.position().turn() == 0 ? pairing : pairing / 4) % 4),
                        seed,
                        () -> false));
    List<Kind> kinds = new ArrayList<>();
    for (int ply = 0; ply < game.plies().size(); ply++) {
      Position before = game.positionBefore(ply);
      Move move = game.plies().get(ply).move();
      Verdict verdict =
          move.equals(Move.PASS)
              ? null
              : EndgameProofs.correct(
                  before, move, thinker.judge(before, move, timeUp.get()), () -> false);
      if (verdict != null && verdict.label().isMistake()) {
        Explanation why = Coach.explain(before, verdict.playedLine(), verdict.bestLine());
        assertThat(why.played().moves()).startsWith(move);
        assertThat(why.best().moves()).startsWith(verdict.best());
        assertCounted(before, why);
        assertThat(claimHolds(why)).as("%s in %s", why, before).isTrue();
        kinds.add(why.kind());
      }
    }
    return kinds;
  }

  private static void assertCounted(Position before, Explanation why) {
    assertThat(why.rival()).isNotEqualTo(before.turn());
    for (Line line : List.of(new Line(List.of(), why.before()), why.played(), why.best())) {
      Position end = before;
      for (Move move : line.moves()) {
        end = end.play(move).orElseThrow();
      }
      NaiveRules rules = new NaiveRules(end);
      assertThat(line.after())
          .isEqualTo(
              new Tally(
                  rules.distance(end.walls(), before.turn()),
                  rules.distance(end.walls(), why.rival()),
                  end.wallsLeft(before.turn()),
                  end.wallsLeft(why.rival())));
    }
  }

  private static boolean claimHolds(Explanation why) {
    Tally played = why.played().after();
    Tally best = why.best().after();
    int missed = best.rivalPath() - best.path() - (played.rivalPath() - played.path());
    return switch (why.kind()) {
      case MISSED_WIN ->
          best.path() == 0
              && played.path() > 0
              && why.played().moves().size() == why.best().moves().size();
      case LOST_RACE ->
          played.rivalPath() == 0
              && best.rivalPath() > 0
              && why.played().moves().size() == why.best().moves().size();
      case SELF_BLOCK -> played.path() > why.before().path() && missed > 0;
      case WEAK_WALL ->
          played.walls() == best.walls() && played.walls() < why.before().walls() && missed > 0;
      case WASTED_WALL -> played.walls() < best.walls() && missed >= 0;
      case LAST_WALLS ->
          played.walls() < best.walls()
              && played.walls() <= 2
              && played.walls() < played.rivalWalls();
      case LONGER_WAY -> played.path() > best.path() && played.walls() == best.walls();
      case MISSED_WALL -> best.walls() < played.walls() && missed > 0;
      case PUNISHED, LATER ->
          why.played().moves().size() == why.best().moves().size()
              && missed + best.walls() - best.rivalWalls() > played.walls() - played.rivalWalls();
      case ENGINE_LINE -> why.tip() == null;
    };
  }

  private static List<Move> moves(String text) {
    return Stream.of(text.split(" ")).map(move -> MoveNotation.parse(move).orElseThrow()).toList();
  }
}
