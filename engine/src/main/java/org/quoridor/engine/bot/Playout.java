package org.quoridor.engine.bot;

import java.util.SplittableRandom;
import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Square;

/** Plays a game out as plain players would: they walk, and now and then wall the leading rival. */
final class Playout {
  /** A rival with so few steps to go is walled more often, and for any gain. */
  private static final int NEAR = 3;

  /** The steps that a wall must gain against a rival who is further away. */
  private static final int GOOD_WALL = 2;

  // How often a player looks for a wall.
  private static final double WHEN_AHEAD = 0.2;
  private static final double WHEN_BEHIND = 0.5;
  private static final double WHEN_RIVAL_IS_NEAR = 0.7;

  private final Walk walk;
  private final Board board;
  private final SplittableRandom random;
  private final int[] steps = new int[Board.MAX_STEPS];

  Playout(Walk walk, SplittableRandom random) {
    this.walk = walk;
    this.board = walk.board();
    this.random = random;
  }

  /** Walks on until someone is home, or nobody can stop the leader. The moves are left made. */
  int winner() {
    while (true) {
      int mover = board.turn();
      int rival = leadingRival(mover);
      int leader = walk.distance(mover) <= walk.distance(rival) ? mover : rival;
      if (walk.ply() == Walk.MAX_PLY || !othersHoldWalls(leader)) {
        return leader;
      }
      int wall = looksForWall(mover, rival) ? bestWall(mover, rival) : MoveCode.NONE;
      if (wall == MoveCode.NONE || !walk.play(wall)) {
        walk.play(bestStep(mover));
      }
      if (walk.distance(mover) == 0) {
        return mover;
      }
    }
  }

  private int leadingRival(int mover) {
    int best = board.seatAfter(mover);
    for (int seat = board.seatAfter(best); seat != mover; seat = board.seatAfter(seat)) {
      if (walk.distance(seat) < walk.distance(best)) {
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
    int own = walk.distance(mover);
    int theirs = walk.distance(rival);
    if (board.wallsLeft(mover) == 0 || own == 1) {
      return false;
    }
    double whenBehind = theirs <= NEAR ? WHEN_RIVAL_IS_NEAR : WHEN_BEHIND;
    return theirs == 1 || random.nextDouble() < (own <= theirs ? WHEN_AHEAD : whenBehind);
  }

  /** One of the walls that gain most, or NONE. It may yet seal a third pawn in. */
  private int bestWall(int mover, int rival) {
    int best = MoveCode.NONE;
    int bestGain = walk.distance(rival) <= NEAR ? 0 : GOOD_WALL;
    int ties = 0;
    for (int side = 0; side < 2; side++) {
      boolean horizontal = side == 0;
      long slots = walk.route(rival).cuts(horizontal) & board.freeSlots(horizontal);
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
    if (!walk.route(seat).isCutBy(wall)) {
      return 0;
    }
    int distance = board.distanceWith(seat, MoveCode.slot(wall), MoveCode.isHorizontal(wall));
    return distance == Board.NO_PATH ? distance : distance - walk.distance(seat);
  }

  /** A jump along a shortest path, or else a step along one, or else any; by lot among equals. */
  private int bestStep(int mover) {
    int best = MoveCode.PASS;
    double bestWorth = -1;
    for (int i = board.steps(steps) - 1; i >= 0; i--) {
      int gap = Math.abs(steps[i] - board.pawn(mover));
      int squares = gap == 1 || gap == Square.MAX_SIZE ? 1 : 2;
      double worth = (walk.route(mover).passes(steps[i]) ? squares : 0) + random.nextDouble();
      if (worth > bestWorth) {
        bestWorth = worth;
        best = steps[i];
      }
    }
    return best;
  }
}
