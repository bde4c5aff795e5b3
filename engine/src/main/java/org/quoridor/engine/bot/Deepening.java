package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.List;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;

/** Searches the first moves one ply deeper at a time, until the budget is spent. */
final class Deepening {
  /** Searched whatever the budget: enough to take a win, and in a duel to stop one. */
  private static final int LEAST_DEPTH = 2;

  /** The first moves in the order are searched in full; the rest first prove themselves. */
  private static final int EARLY_MOVES = 4;

  /** A decided game is searched this deep, to find the quickest way, and no further. */
  private static final int DECIDED_DEPTH = 12;

  /**
   * What a search found.
   *
   * @param watchedScore the score of the watched move at the same depth, if there was one
   */
  record Finding(int score, List<Move> line, int depth, int watchedScore) {
    Move move() {
      return line.get(0);
    }
  }

  private final Workspace space;
  private final Search search;
  private final Budget budget;
  private final List<Option> options;
  private final int watched;
  private Finding finding = new Finding(0, List.of(), 0, 0);

  /** The watched move, unless it is NONE, gets an exact score even when another is better. */
  Deepening(Workspace space, Search search, Budget budget, List<Option> options, int watched) {
    this.space = space;
    this.search = search;
    this.budget = budget;
    this.options = new ArrayList<>(options);
    this.watched = watched;
  }

  Finding run(int maxDepth) {
    for (int depth = 1; depth <= maxDepth && !budget.spent(); depth++) {
      searchTo(depth);
      int score = finding.score();
      boolean quickest = Score.isForced(score) && Score.WIN - Math.abs(score) <= depth;
      boolean decided = quickest || (!Score.isEstimate(score) && depth >= DECIDED_DEPTH);
      if (decided && (watched == MoveCode.NONE || depth >= DECIDED_DEPTH)) {
        break;
      }
      if (depth == LEAST_DEPTH) {
        budget.bind();
      }
    }
    return finding;
  }

  // The last depth's best move goes first, so a depth that is cut short still improves on it.
  private void searchTo(int depth) {
    int watchedScore = watched == MoveCode.NONE ? 0 : exactScore(watched, depth);
    int best = -Score.INFINITE;
    for (int i = 0; i < options.size() && !budget.spent(); i++) {
      Option option = options.get(i);
      int alpha = i == 0 ? best : best - option.bonus();
      int score;
      if (option.move() == watched) {
        score = watchedScore;
        space.lines.clear(1);
      } else {
        score = i == 0 ? exactScore(option.move(), depth) : challenge(option, i, depth, alpha);
      }
      if (!budget.spent() && score > alpha) {
        // Whim plays no part in a decided game, where it would delay a win.
        boolean whimsical = Score.isEstimate(score);
        if (!whimsical && score <= best) {
          continue;
        }
        best = score + (whimsical ? option.bonus() : 0);
        space.lines.extend(0, option.move());
        finding = new Finding(score, space.lines.fromRoot(), depth, watchedScore);
        options.add(0, options.remove(i));
      }
    }
  }

  private int exactScore(int move, int depth) {
    space.walk.play(move);
    int score = search.afterFirstMove(depth - 1, -Score.INFINITE, Score.INFINITE);
    space.walk.undo();
    return score;
  }

  /** The move's score if it beats alpha, and otherwise any score that does not. */
  private int challenge(Option option, int place, int depth, int alpha) {
    space.walk.play(option.move());
    int score = alpha + 1;
    if (place >= EARLY_MOVES && depth > LEAST_DEPTH + 1) {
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
    space.walk.undo();
    return score;
  }
}
