package org.quoridor.engine.bot;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.IterativeDeepening.SearchResult;

/**
 * Assesses moves for fair play. Its searches count nodes, so the result is the same on any machine.
 */
final class MoveAssessor {
  private static final SearchLimits COUNTING = new SearchLimits(3, 1_000);
  private static final SearchLimits QUICK = new SearchLimits(SearchLimits.MAX_DEPTH, 700);
  private static final SearchLimits DEEP = new SearchLimits(SearchLimits.MAX_DEPTH, 8_000);
  private static final int NODES_FOR_THE_PLAYED_MOVE = 2_000;

  /** A game is decided once one side's chance of winning is below this. */
  private static final double DECIDED = 0.02;

  private final Thinker thinker;

  MoveAssessor(Thinker thinker) {
    this.thinker = thinker;
  }

  Optional<Assessment> assess(Position before, Move played) {
    if (before.wallsLeft(before.turn()) == 0 || before.legalMoves().size() == 1) {
      return Optional.empty();
    }
    SearchResult quick = search(before, QUICK, false, all -> all);
    if (Math.abs(Score.chance(quick.score()) - 0.5) > 0.5 - DECIDED) {
      return Optional.empty();
    }
    // The deep search is not told of the played move, which would change its order and so its
    // choice.
    SearchResult deep = search(before, DEEP, false, all -> all);
    boolean hard =
        !deep.move().equals(quick.move())
            && !deep.move().equals(search(before, COUNTING, true, all -> all).move());
    if (deep.move().equals(played)) {
      return Optional.of(new Assessment(hard, true, 0));
    }
    int code = MoveCode.of(played);
    SearchResult own =
        search(
            before,
            new SearchLimits(deep.depth(), NODES_FOR_THE_PLAYED_MOVE),
            false,
            all -> RootMoves.keep(all, option -> option.move() == code));
    return Optional.of(
        new Assessment(
            hard, false, Math.max(0, Score.chance(deep.score()) - Score.chance(own.score()))));
  }

  private SearchResult search(
      Position position,
      SearchLimits limits,
      boolean counting,
      UnaryOperator<List<RootMove>> choice) {
    return thinker.think(position, limits, counting, choice, MoveCode.NONE, () -> false);
  }
}
