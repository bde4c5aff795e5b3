package org.quoridor.engine.bot;

import java.util.SplittableRandom;
import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Square;

/** The playout policy: follow a shortest path, and sometimes wall the leading rival. */
final class Playout {
  /** A rival with so few steps to go is walled more often, and for any gain. */
  private static final int NEAR = 3;

  /** The steps that a wall must gain against a rival who is further away. */
  private static final int GOOD_WALL = 2;

  // How often a player looks for a wall.
  private static final double WHEN_AHEAD = 0.2;
  private static final double WHEN_BEHIND = 0.5;
  private static final double WHEN_RIVAL_IS_NEAR = 0.7;

  private final SearchState state;
  private final Board board;
  private final SplittableRandom random;
  private final int[] steps = new int[Board.MAX_STEPS];

  Playout(SearchState state, SplittableRandom random) {
    this.state = state;
    this.board = state.board();
    this.random = random;
  }

  /**
   * Plays until a pawn reaches its goal, or nobody can stop the leader. Does not undo its moves.
   */
  int winner() {
    while (true) {
      int mover = board.turn();
      int rival = leadingRival(mover);
      int leader = state.distance(mover) <= state.distance(rival) ? mover : rival;
      if (state.ply() == SearchState.MAX_PLY || !othersHoldWalls(leader)) {
        return leader;
      }
      int wall = looksForWall(mover, rival) ? bestWall(mover, rival) : MoveCode.NONE;
      if (wall == MoveCode.NONE || !state.play(wall)) {
        state.play(bestStep(mover));
      }
      if (state.distance(mover) == 0) {
        return mover;
      }
    }
  }

  private int leadingRival(int mover) {
    int best = board.seatAfter(mover);
    for (int seat = board.seatAfter(best); seat != mover; seat = board.seatAfter(seat)) {
      if (state.distance(seat) < state.distance(best)) {
        best = seat;
      }
    }
    return best;
  }

  private boolean othersHoldWalls(int leader) {
    for (int seat = board.seatAfter(leader); seat != leader; seat = board.seatAfter(seat)) {
      if (board.wallsLeft(seat) > 0) {
        return true;
      }
    }
    return false;
  }

  private boolean looksForWall(int mover, int rival) {
    int own = state.distance(mover);
    int theirs = state.distance(rival);
    if (board.wallsLeft(mover) == 0 || own == 1) {
      return false;
    }
    double whenBehind = theirs <= NEAR ? WHEN_RIVAL_IS_NEAR : WHEN_BEHIND;
    return theirs == 1 || random.nextDouble() < (own <= theirs ? WHEN_AHEAD : whenBehind);
  }

  /** One of the walls that gain most, or NONE. It may still seal a third pawn in. */
  private int bestWall(int mover, int rival) {
    int best = MoveCode.NONE;
    int bestGain = state.distance(rival) <= NEAR ? 0 : GOOD_WALL;
    int ties = 0;
    for (int side = 0; side < 2; side++) {
      boolean horizontal = side == 0;
      long slots = state.route(rival).cuts(horizontal) & board.freeSlots(horizontal);
      for (; slots != 0; slots &= slots - 1) {
        int wall = MoveCode.wall(Long.numberOfTrailingZeros(slots), horizontal);
        int harm = detour(rival, wall);
        if (harm == 0 || harm == Board.NO_PATH || harm < bestGain) {
          continue;
        }
        int cost = detour(mover, wall);
        if (cost == Board.NO_PATH || harm - cost < bestGain) {
          continue;
        }
        ties = harm - cost == bestGain ? ties + 1 : 1;
        bestGain = harm - cost;
        if (random.nextInt(ties) == 0) {
          best = wall;
        }
      }
    }
    return best;
  }

  /** The steps that a wall would add to a seat's path, or NO_PATH. */
  private int detour(int seat, int wall) {
    if (!state.route(seat).isCutBy(wall)) {
      return 0;
    }
    int distance = board.distanceWith(seat, MoveCode.slot(wall), MoveCode.isHorizontal(wall));
    return distance == Board.NO_PATH ? distance : distance - state.distance(seat);
  }

  /** Prefers a jump along a shortest path, then a step along one. Ties are broken at random. */
  private int bestStep(int mover) {
    int best = MoveCode.PASS;
    double bestWorth = -1;
    for (int i = board.steps(steps) - 1; i >= 0; i--) {
      int gap = Math.abs(steps[i] - board.pawn(mover));
      int squares = gap == 1 || gap == Square.MAX_SIZE ? 1 : 2;
      double worth = (state.route(mover).passes(steps[i]) ? squares : 0) + random.nextDouble();
      if (worth > bestWorth) {
        bestWorth = worth;
        best = steps[i];
      }
    }
    return best;
  }
}
