package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;

/** Iterative deepening at the root: one ply deeper at a time, until the budget runs out. */
final class IterativeDeepening {
  /** Always searched: deep enough to take a win, and with two players to block one. */
  private static final int MIN_DEPTH = 2;

  /** Root moves after this many are first searched at reduced depth. */
  private static final int EARLY_MOVES = 4;

  /** A decided game is searched this deep, to find the quickest way, and no further. */
  private static final int DECIDED_DEPTH = 12;

  /**
   * The best line and its score.
   *
   * @param reviewedScore the score of the reviewed move at the same depth, if there was one
   */
  record SearchResult(
      int score, List<Move> line, int depth, int reviewedScore, List<Move> reviewedLine) {
    Move move() {
      return line.get(0);
    }
  }

  private final Workspace space;
  private final Search search;
  private final SearchBudget budget;
  private final List<RootMove> options;
  private final int reviewed;
  private SearchResult result = new SearchResult(0, List.of(), 0, 0, List.of());

  /**
   * The {@code reviewed} move, unless it is NONE, gets an exact score even when another is better.
   */
  IterativeDeepening(
      Workspace space, Search search, SearchBudget budget, List<RootMove> options, int reviewed) {
    this.space = space;
    this.search = search;
    this.budget = budget;
    this.options = new ArrayList<>(options);
    this.reviewed = reviewed;
  }

  SearchResult run(int maxDepth) {
    for (int depth = 1; depth <= maxDepth && !budget.exhausted(); depth++) {
      searchTo(depth);
      int score = result.score();
      boolean quickest = Score.isForced(score) && Score.WIN - Math.abs(score) <= depth;
      boolean decided = quickest || (!Score.isEstimate(score) && depth >= DECIDED_DEPTH);
      if (decided && (reviewed == MoveCode.NONE || depth >= DECIDED_DEPTH)) {
        break;
      }
      if (depth == MIN_DEPTH) {
        budget.enforce();
      }
    }
    return result;
  }

  // The previous iteration's best move goes first, so even an unfinished iteration is usable.
  private void searchTo(int depth) {
    int reviewedScore = reviewed == MoveCode.NONE ? 0 : exactScore(reviewed, depth);
    List<Move> reviewedLine =
        reviewed == MoveCode.NONE || budget.exhausted() ? List.of() : lineAfter(reviewed);
    int best = -Score.INFINITE;
    for (int i = 0; i < options.size() && !budget.exhausted(); i++) {
      RootMove option = options.get(i);
      int alpha = i == 0 ? best : best - option.bonus();
      int score;
      if (option.move() == reviewed) {
        score = reviewedScore;
        space.pv.clear(1);
      } else {
        score = i == 0 ? exactScore(option.move(), depth) : scout(option, i, depth, alpha);
      }
      if (!budget.exhausted() && score > alpha) {
        // Noise is not added to a decided score, where it could delay a win.
        boolean noisy = Score.isEstimate(score);
        if (!noisy && score <= best) {
          continue;
        }
        best = score + (noisy ? option.bonus() : 0);
        space.pv.extend(0, option.move());
        result = new SearchResult(score, space.pv.fromRoot(), depth, reviewedScore, reviewedLine);
        options.add(0, options.remove(i));
      }
    }
  }

  /** The line of the move that has just been given an exact score. */
  private List<Move> lineAfter(int move) {
    space.pv.extend(0, move);
    return space.pv.fromRoot();
  }

  private int exactScore(int move, int depth) {
    space.state.play(move);
    int score = search.afterFirstMove(depth - 1, -Score.INFINITE, Score.INFINITE);
    space.state.undo();
    return score;
  }

  /** The move's score if it beats alpha, and otherwise any score that does not. */
  private int scout(RootMove option, int place, int depth, int alpha) {
    space.state.play(option.move());
    int score = alpha + 1;
    if (place >= EARLY_MOVES && depth > MIN_DEPTH + 1) {
      boolean quiet = MoveCode.isWall(option.move()) && option.harm() == 0;
      int reduction = quiet ? 1 + depth / 3 : 1 + depth / 8;
      score = search.afterFirstMove(depth - 1 - reduction, alpha, alpha + 1);
    }
    if (score > alpha) {
      score = search.afterFirstMove(depth - 1, alpha, alpha + 1);
    }
    if (score > alpha) {
      score = search.afterFirstMove(depth - 1, alpha, Score.INFINITE);
    }
    space.state.undo();
    return score;
  }
}
