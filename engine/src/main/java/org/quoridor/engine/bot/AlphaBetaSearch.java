package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/** Principal variation search for two players. Scores are those of the seat to move. */
final class AlphaBetaSearch implements Search {
  private static final int UNDECIDED = Integer.MIN_VALUE;

  /** Races are scored by distance only from this ply, so that a blocking pawn is seen first. */
  private static final int FIRST_RACE_PLY = 4;

  /** A lead, in plies, that survives the other pawn's jump and a step lost in going round it. */
  private static final int SAFE_MARGIN = 5;

  /** Reverse futility pruning: cut off if the evaluation beats beta by this much per ply. */
  private static final int FUTILITY_MARGIN = 90;

  private static final int FUTILITY_DEPTH = 5;

  /** From this depth every wall is a candidate, and not only those near a wall or a route. */
  private static final int ALL_WALLS_DEPTH = 5;

  /** Late move reductions in plies, by depth and by the move's place in the order. */
  private static final int[][] REDUCTIONS = reductions();

  private final Workspace space;
  private final SearchState state;
  private final Board board;
  private final Evaluation evaluation;
  private final SearchBudget budget;

  AlphaBetaSearch(Workspace space, Evaluation evaluation, SearchBudget budget) {
    this.space = space;
    this.state = space.state;
    this.board = state.board();
    this.evaluation = evaluation;
    this.budget = budget;
  }

  @Override
  public int afterFirstMove(int depth, int alpha, int beta) {
    return -search(depth, -beta, -alpha);
  }

  private int search(int depth, int alpha, int beta) {
    budget.countNode();
    int ply = state.ply();
    space.pv.clear(ply);
    int mover = board.turn();
    int other = board.seatAfter(mover);
    if (state.distance(other) == 0) {
      return ply - Score.WIN;
    }
    int race = ply < FIRST_RACE_PLY ? UNDECIDED : safeRace(mover, other);
    if (race != UNDECIDED) {
      return race;
    }
    if (depth <= 0) {
      return evaluation.lead(state, mover, other);
    }
    long key = state.key();
    long entry = space.table.find(key);
    if (beta - alpha == 1) {
      if (TranspositionTable.allowsCutoff(entry, depth, ply, beta)) {
        return TranspositionTable.score(entry, ply);
      }
      if (depth <= FUTILITY_DEPTH && Score.isEstimate(beta) && state.distance(other) > 1) {
        int lead = evaluation.lead(state, mover, other);
        if (lead - FUTILITY_MARGIN * depth >= beta) {
          return (lead + beta) / 2;
        }
      }
    }
    return tryMoves(key, TranspositionTable.move(entry), depth, alpha, beta);
  }

  private int tryMoves(long key, int hashMove, int depth, int alpha, int beta) {
    int mover = board.turn();
    int other = board.seatAfter(mover);
    int otherDistance = state.distance(other);
    boolean principal = beta - alpha > 1;
    MovePicker moves = movePicker(hashMove, depth, other);
    int best = -Score.INFINITE;
    int bestMove = hashMove;
    int floor = alpha;
    int tried = 0;
    for (int move = moves.next(); move != MoveCode.NONE; move = moves.next()) {
      boolean late = !principal && tried >= lateMoves(depth);
      if (late && MoveCode.isWall(move) && !state.route(other).isCutBy(move)) {
        continue;
      }
      if (!state.play(move)) {
        continue;
      }
      boolean forcing = state.distance(other) > otherDistance;
      if (late && MoveCode.isWall(move) && !forcing) {
        state.undo();
        continue;
      }
      int reduction = REDUCTIONS[depth][tried] - (forcing ? 1 : 0) - (principal ? 1 : 0);
      int score =
          tried++ == 0
              ? -search(depth - 1, -beta, -floor)
              : laterMove(depth - 1, reduction, floor, beta);
      state.undo();
      if (budget.exhausted()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > floor) {
        floor = score;
        bestMove = move;
        space.pv.extend(state.ply(), move);
      }
      if (score >= beta) {
        moves.recordCutoff(depth);
        break;
      }
    }
    if (tried == 0) {
      return evaluation.lead(state, mover, other);
    }
    space.table.store(key, bestMove, depth, state.ply(), best, alpha, beta);
    return best;
  }

  /** A reduced null-window search, repeated in full if the move beats alpha. */
  private int laterMove(int depth, int reduction, int alpha, int beta) {
    int score = alpha + 1;
    if (reduction > 0 && depth > 0) {
      score = -search(depth - reduction, -alpha - 1, -alpha);
    }
    if (score > alpha) {
      score = -search(depth, -alpha - 1, -alpha);
    }
    return score > alpha && score < beta ? -search(depth, -beta, -alpha) : score;
  }

  /** Late move pruning: after this many moves, skip walls that lengthen no path of the opponent. */
  private static int lateMoves(int depth) {
    return 3 + 2 * depth * depth;
  }

  private MovePicker movePicker(int hashMove, int depth, int other) {
    MovePicker moves = space.movePicker();
    moves.startWithSteps(hashMove);
    if (board.wallsLeft(board.turn()) > 0) {
      addWalls(moves, true, depth, other);
      addWalls(moves, false, depth, other);
    }
    return moves;
  }

  private void addWalls(MovePicker moves, boolean horizontal, int depth, int other) {
    long free = board.freeSlots(horizontal);
    long cutting = state.route(other).cuts(horizontal);
    long quiet = moves.hashMoveSlot(horizontal);
    if (depth >= ALL_WALLS_DEPTH) {
      quiet = free;
    } else if (depth > 1) {
      // A wall parallel to the mover's own route takes the slot of a wall that would cut it.
      quiet |= board.touchingSlots(horizontal) | state.route(board.turn()).cuts(!horizontal);
    }
    moves.addWalls(free & cutting, horizontal, MovePicker.CUTTING);
    moves.addWalls(free & quiet & ~cutting, horizontal, MovePicker.QUIET);
  }

  /** The score of a race whose loser has no wall to change it with, or UNDECIDED. */
  private int safeRace(int mover, int other) {
    int margin = 2 * (state.distance(other) - state.distance(mover)) + 1;
    int leader = margin > 0 ? mover : other;
    int trailer = margin > 0 ? other : mover;
    if (board.wallsLeft(trailer) > 0
        || (Math.abs(margin) < SAFE_MARGIN && state.route(mover).meets(state.route(other)))) {
      return UNDECIDED;
    }
    // The leader's distance dominates; the trailer's term keeps it moving towards its goal.
    int score = Score.SAFE_RACE - 16 * state.distance(leader) + state.distance(trailer);
    return leader == mover ? score : -score;
  }

  private static int[][] reductions() {
    int[][] plies = new int[SearchLimits.MAX_DEPTH + 1][MoveCode.COUNT];
    for (int depth = 1; depth < plies.length; depth++) {
      for (int place = 1; place < MoveCode.COUNT; place++) {
        plies[depth][place] = (int) (0.75 + Math.log(depth) * Math.log(place) / 2);
      }
    }
    return plies;
  }
}
