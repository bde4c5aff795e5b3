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
  private static final SearchLimits ROUTINE = new SearchLimits(SearchLimits.MAX_DEPTH, 8_000);
  private static final SearchLimits DEEP = new SearchLimits(SearchLimits.MAX_DEPTH, 100_000);

  /** The played move alone is searched with one part in so many of the nodes. */
  private static final int PLAYED_MOVE_DIVISOR = 4;

  /** A game is decided once one side's chance of winning is below this. */
  private static final double DECIDED = 0.02;

  private final Thinker thinker;

  MoveAssessor(Thinker thinker) {
    this.thinker = thinker;
  }

  boolean isRealChoice(Position position) {
    return quickSearch(position).isPresent();
  }

  Optional<Assessment> assess(Position before, Move played) {
    return quickSearch(before).map(quick -> assess(before, played, quick, ROUTINE));
  }

  Optional<Assessment> assessDeeply(Position before, Move played) {
    return quickSearch(before).map(quick -> assess(before, played, quick, DEEP));
  }

  /** Empty where a move proves nothing. */
  private Optional<SearchResult> quickSearch(Position position) {
    if (position.wallsLeft(position.turn()) == 0 || position.legalMoves().size() == 1) {
      return Optional.empty();
    }
    return Optional.of(search(position, QUICK, false, all -> all))
        .filter(quick -> Math.abs(Score.chance(quick.score()) - 0.5) <= 0.5 - DECIDED);
  }

  private Assessment assess(Position before, Move played, SearchResult quick, SearchLimits limits) {
    // The search is not told of the played move, which would change its order and so its choice.
    SearchResult best = search(before, limits, false, all -> all);
    boolean hard =
        !best.move().equals(quick.move())
            && !best.move().equals(search(before, COUNTING, true, all -> all).move());
    if (best.move().equals(played)) {
      return new Assessment(hard, true, 0);
    }
    int code = MoveCode.of(played);
    SearchResult own =
        search(
            before,
            new SearchLimits(best.depth(), limits.nodes() / PLAYED_MOVE_DIVISOR),
            false,
            all -> RootMoves.keep(all, option -> option.move() == code));
    return new Assessment(
        hard, false, Math.max(0, Score.chance(best.score()) - Score.chance(own.score())));
  }

  private SearchResult search(
      Position position,
      SearchLimits limits,
      boolean counting,
      UnaryOperator<List<RootMove>> choice) {
    return thinker.think(position, limits, counting, choice, MoveCode.NONE, () -> false);
  }
}
