package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;

/** Principal variation search for two players. Scores are those of the seat to move. */
final class DuelSearch implements Search {
  private static final int UNDECIDED = Integer.MIN_VALUE;

  /** A race is judged by counting only from this ply, so that a blocking pawn is seen first. */
  private static final int FIRST_RACE_PLY = 4;

  /** A lead, in plies, that survives the other pawn's jump and a step lost in going round it. */
  private static final int SAFE_MARGIN = 5;

  /** Near the leaves, a lead of this much a ply over beta is taken to hold. */
  private static final int FUTILITY_MARGIN = 90;

  private static final int FUTILITY_DEPTH = 5;

  /** From this depth every wall is a candidate, and not only those near a wall or a route. */
  private static final int ALL_WALLS_DEPTH = 5;

  /** Plies taken off a late move, by depth and by its place in the order. */
  private static final int[][] REDUCTIONS = reductions();

  private final Workspace space;
  private final Walk walk;
  private final Board board;
  private final Evaluation evaluation;
  private final Budget budget;

  DuelSearch(Workspace space, Evaluation evaluation, Budget budget) {
    this.space = space;
    this.walk = space.walk;
    this.board = walk.board();
    this.evaluation = evaluation;
    this.budget = budget;
  }

  @Override
  public int afterFirstMove(int depth, int alpha, int beta) {
    return -search(depth, -beta, -alpha);
  }

  private int search(int depth, int alpha, int beta) {
    budget.countNode();
    int ply = walk.ply();
    space.lines.clear(ply);
    int mover = board.turn();
    int other = board.seatAfter(mover);
    if (walk.distance(other) == 0) {
      return ply - Score.WIN;
    }
    int race = ply < FIRST_RACE_PLY ? UNDECIDED : safeRace(mover, other);
    if (race != UNDECIDED) {
      return race;
    }
    if (depth <= 0) {
      return evaluation.lead(walk, mover, other);
    }
    long key = walk.key();
    long entry = space.table.find(key);
    if (beta - alpha == 1) {
      if (Table.settles(entry, depth, ply, beta)) {
        return Table.score(entry, ply);
      }
      if (depth <= FUTILITY_DEPTH && Score.isEstimate(beta) && walk.distance(other) > 1) {
        int lead = evaluation.lead(walk, mover, other);
        if (lead - FUTILITY_MARGIN * depth >= beta) {
          return (lead + beta) / 2;
        }
      }
    }
    return tryMoves(key, Table.move(entry), depth, alpha, beta);
  }

  private int tryMoves(long key, int favourite, int depth, int alpha, int beta) {
    int mover = board.turn();
    int other = board.seatAfter(mover);
    int otherDistance = walk.distance(other);
    boolean principal = beta - alpha > 1;
    Candidates moves = candidates(favourite, depth, other);
    int best = -Score.INFINITE;
    int bestMove = favourite;
    int floor = alpha;
    int tried = 0;
    for (int move = moves.next(); move != MoveCode.NONE; move = moves.next()) {
      boolean late = !principal && tried >= lateMoves(depth);
      if (late && MoveCode.isWall(move) && !walk.route(other).isCutBy(move)) {
        continue;
      }
      if (!walk.play(move)) {
        continue;
      }
      boolean forcing = walk.distance(other) > otherDistance;
      if (late && MoveCode.isWall(move) && !forcing) {
        walk.undo();
        continue;
      }
      int reduction = REDUCTIONS[depth][tried] - (forcing ? 1 : 0) - (principal ? 1 : 0);
      int score =
          tried++ == 0
              ? -search(depth - 1, -beta, -floor)
              : laterMove(depth - 1, reduction, floor, beta);
      walk.undo();
      if (budget.spent()) {
        return 0;
      }
      best = Math.max(best, score);
      if (score > floor) {
        floor = score;
        bestMove = move;
        space.lines.extend(walk.ply(), move);
      }
      if (score >= beta) {
        moves.refuted(depth);
        break;
      }
    }
    if (tried == 0) {
      return evaluation.lead(walk, mover, other);
    }
    space.table.store(key, bestMove, depth, walk.ply(), best, alpha, beta);
    return best;
  }

  /** Tries to show cheaply that a move is no better than alpha, and searches in full if it is. */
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

  /** After so many moves, a wall that does not lengthen the other's path is not tried. */
  private static int lateMoves(int depth) {
    return 3 + 2 * depth * depth;
  }

  private Candidates candidates(int favourite, int depth, int other) {
    Candidates moves = space.candidates();
    moves.startWithSteps(favourite);
    if (board.wallsLeft(board.turn()) > 0) {
      addWalls(moves, true, depth, other);
      addWalls(moves, false, depth, other);
    }
    return moves;
  }

  private void addWalls(Candidates moves, boolean horizontal, int depth, int other) {
    long free = board.freeSlots(horizontal);
    long cutting = walk.route(other).cuts(horizontal);
    long quiet = moves.favouriteSlot(horizontal);
    if (depth >= ALL_WALLS_DEPTH) {
      quiet = free;
    } else if (depth > 1) {
      // A wall along one's own route takes the slot of a wall that would cut it.
      quiet |= board.touchingSlots(horizontal) | walk.route(board.turn()).cuts(!horizontal);
    }
    moves.addWalls(free & cutting, horizontal, Candidates.CUTTING);
    moves.addWalls(free & quiet & ~cutting, horizontal, Candidates.QUIET);
  }

  /** The score of a race whose loser has no wall to change it with, or UNDECIDED. */
  private int safeRace(int mover, int other) {
    int margin = 2 * (walk.distance(other) - walk.distance(mover)) + 1;
    int leader = margin > 0 ? mover : other;
    int trailer = margin > 0 ? other : mover;
    if (board.wallsLeft(trailer) > 0
        || (Math.abs(margin) < SAFE_MARGIN && walk.route(mover).meets(walk.route(other)))) {
      return UNDECIDED;
    }
    // The leader is drawn to its goal first of all; the trailer still walks towards its own.
    int score = Score.SAFE_RACE - 16 * walk.distance(leader) + walk.distance(trailer);
    return leader == mover ? score : -score;
  }

  private static int[][] reductions() {
    int[][] plies = new int[Limits.MAX_DEPTH + 1][MoveCode.COUNT];
    for (int depth = 1; depth < plies.length; depth++) {
      for (int place = 1; place < MoveCode.COUNT; place++) {
        plies[depth][place] = (int) (0.75 + Math.log(depth) * Math.log(place) / 2);
      }
    }
    return plies;
  }
}
