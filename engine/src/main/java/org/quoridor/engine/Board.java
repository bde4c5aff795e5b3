package org.quoridor.engine;

import static org.quoridor.engine.Squares.RANK;

/**
 * The one implementation of the rules of movement: mutable, and free of allocation once built.
 * {@link Position} wraps a board that never changes; a search works on a copy.
 */
final class Board {
  /** The square of a pawn that has left the game. */
  static final int GONE = -1;

  static final int NOBODY = -1;

  /** Each of the four directions gives at most two squares, when it offers side-steps. */
  static final int MAX_STEPS = 8;

  private static final int[] DIRECTIONS = {RANK, -RANK, 1, -1};

  final Maze maze;
  final int[] pawns;
  final int[] wallsLeft;
  int turn;

  private final long[] goalLow;
  private final long[] goalHigh;

  Board(Setup setup) {
    int players = setup.players();
    maze = new Maze(setup.size());
    pawns = new int[players];
    wallsLeft = new int[players];
    goalLow = new long[players];
    goalHigh = new long[players];
    for (int seat = 0; seat < players; seat++) {
      pawns[seat] = setup.starts().get(seat).index();
      wallsLeft[seat] = setup.wallsEach();
      for (int index = 0; index < RANK * RANK; index++) {
        if (setup.goals().get(seat).contains(Square.at(index), setup.size())) {
          goalLow[seat] |= Squares.low(index);
          goalHigh[seat] |= Squares.high(index);
        }
      }
    }
  }

  Board(Board other) {
    maze = new Maze(other.maze);
    pawns = other.pawns.clone();
    wallsLeft = other.wallsLeft.clone();
    turn = other.turn;
    goalLow = other.goalLow;
    goalHigh = other.goalHigh;
  }

  /** Writes the squares that the mover's pawn can reach, and returns how many there are. */
  int steps(int[] targets) {
    int from = pawns[turn];
    int count = 0;
    for (int direction : DIRECTIONS) {
      if (!maze.open(from, direction)) {
        continue;
      }
      int neighbour = from + direction;
      if (!occupied(neighbour)) {
        targets[count++] = neighbour;
      } else if (canLand(neighbour, direction)) {
        targets[count++] = neighbour + direction;
      } else {
        int side = Math.abs(direction) == RANK ? 1 : RANK;
        count = addSideStep(targets, count, neighbour, side);
        count = addSideStep(targets, count, neighbour, -side);
      }
    }
    return count;
  }

  private int addSideStep(int[] targets, int count, int neighbour, int side) {
    if (!canLand(neighbour, side)) {
      return count;
    }
    // A diagonal square can be reached round two different pawns; it is still one move.
    for (int i = 0; i < count; i++) {
      if (targets[i] == neighbour + side) {
        return count;
      }
    }
    targets[count] = neighbour + side;
    return count + 1;
  }

  private boolean canLand(int from, int direction) {
    return maze.open(from, direction) && !occupied(from + direction);
  }

  private boolean occupied(int square) {
    for (int pawn : pawns) {
      if (pawn == square) {
        return true;
      }
    }
    return false;
  }

  /** The slots where the mover may place a wall. Tries walls out, so it needs a private board. */
  long legalWalls(boolean horizontal) {
    if (wallsLeft[turn] == 0) {
      return 0;
    }
    long legal = maze.free(horizontal);
    for (long doubtful = legal & maze.closing(horizontal);
        doubtful != 0;
        doubtful &= doubtful - 1) {
      int slot = Long.numberOfTrailingZeros(doubtful);
      maze.toggle(slot, horizontal);
      if (firstSealedIn() != NOBODY) {
        legal ^= 1L << slot;
      }
      maze.toggle(slot, horizontal);
    }
    return legal;
  }

  /** The first seat whose pawn has no path to its goal, or NOBODY. */
  int firstSealedIn() {
    for (int seat = 0; seat < pawns.length; seat++) {
      if (pawns[seat] != GONE && distance(seat) == Maze.NO_PATH) {
        return seat;
      }
    }
    return NOBODY;
  }

  int distance(int seat) {
    return maze.distance(pawns[seat], goalLow[seat], goalHigh[seat]);
  }

  boolean onGoal(int seat) {
    return pawns[seat] != GONE && Squares.contains(goalLow[seat], goalHigh[seat], pawns[seat]);
  }

  /** The seat whose pawn is on its goal or alone on the board, or NOBODY. */
  int winner() {
    int playing = 0;
    int last = NOBODY;
    for (int seat = 0; seat < pawns.length; seat++) {
      if (onGoal(seat)) {
        return seat;
      }
      if (pawns[seat] != GONE) {
        playing++;
        last = seat;
      }
    }
    return playing == 1 ? last : NOBODY;
  }

  void nextTurn() {
    do {
      turn = turn + 1 == pawns.length ? 0 : turn + 1;
    } while (pawns[turn] == GONE);
  }
}
