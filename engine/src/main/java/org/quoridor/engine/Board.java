package org.quoridor.engine;

import static org.quoridor.engine.Squares.RANK;

/**
 * The movement rules on a mutable board that does not allocate. {@link Position} wraps a board that
 * never changes. A search works on a copy, with moves as {@link MoveCode}s; {@link #play} does not
 * check that a move is legal.
 */
public final class Board {
  /** The square of a pawn that has left the game. */
  static final int GONE = -1;

  public static final int NOBODY = -1;

  /** An upper bound on pawn moves: at most two side-steps in each of four directions. */
  public static final int MAX_STEPS = 8;

  /** The distance of a pawn that is sealed in. */
  public static final int NO_PATH = Maze.NO_PATH;

  /** The length of the scratch array that {@link #trace} needs: two words for each step. */
  public static final int WAVES = 2 * RANK * RANK;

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

  public int players() {
    return pawns.length;
  }

  public int turn() {
    return turn;
  }

  public boolean playing(int seat) {
    return pawns[seat] != GONE;
  }

  /** The seat's square, as {@code rank * 9 + file}. */
  public int pawn(int seat) {
    return pawns[seat];
  }

  public int wallsLeft(int seat) {
    return wallsLeft[seat];
  }

  /** The slots that hold a wall, as bits {@code rank * 8 + file}. */
  public long walls(boolean horizontal) {
    return maze.walls(horizontal);
  }

  /** The slots where a wall fits, whether or not it would seal a pawn in. */
  public long freeSlots(boolean horizontal) {
    return maze.free(horizontal);
  }

  /** The slots where a wall would meet another. */
  public long touchingSlots(boolean horizontal) {
    return maze.touching(horizontal);
  }

  /** The slots where a wall might close a region. */
  public long closingSlots(boolean horizontal) {
    return maze.closing(horizontal);
  }

  /** Makes the move, and returns what {@link #undo} needs to take it back. */
  public int play(int move) {
    int receipt = pawns[turn] << 2 | turn;
    if (MoveCode.isWall(move)) {
      maze.toggle(MoveCode.slot(move), MoveCode.isHorizontal(move));
      wallsLeft[turn]--;
    } else if (move != MoveCode.PASS) {
      pawns[turn] = move;
    }
    nextTurn();
    return receipt;
  }

  public void undo(int move, int receipt) {
    turn = receipt & 3;
    pawns[turn] = receipt >> 2;
    if (MoveCode.isWall(move)) {
      maze.toggle(MoveCode.slot(move), MoveCode.isHorizontal(move));
      wallsLeft[turn]++;
    }
  }

  /** Puts two pawns on any squares, and gives {@code mover} the turn. */
  public void arrange(int mover, int moverSquare, int other, int otherSquare) {
    pawns[mover] = moverSquare;
    pawns[other] = otherSquare;
    turn = mover;
  }

  /** Writes the squares that the mover's pawn can reach, and returns how many there are. */
  public int steps(int[] targets) {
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

  /** The first seat whose pawn has no path to its goal, or NOBODY. */
  int firstSealedIn() {
    for (int seat = 0; seat < pawns.length; seat++) {
      if (pawns[seat] != GONE && distance(seat) == Maze.NO_PATH) {
        return seat;
      }
    }
    return NOBODY;
  }

  /** Finds the seat's shortest paths, or returns false if it has none. */
  public boolean trace(int seat, long[] waves, Route route) {
    return maze.trace(pawns[seat], goalLow[seat], goalHigh[seat], waves, route);
  }

  /** The seat's distance if a wall stood in the free slot, or NO_PATH. */
  public int distanceWith(int seat, int slot, boolean horizontal) {
    maze.toggle(slot, horizontal);
    int distance = distance(seat);
    maze.toggle(slot, horizontal);
    return distance;
  }

  /** The length of the seat's shortest path, or NO_PATH. */
  public int distance(int seat) {
    return maze.distance(pawns[seat], goalLow[seat], goalHigh[seat]);
  }

  public boolean onGoal(int seat) {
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

  /** The next seat that is still in the game. */
  public int seatAfter(int seat) {
    int next = seat;
    do {
      next = next + 1 == pawns.length ? 0 : next + 1;
    } while (pawns[next] == GONE);
    return next;
  }

  void nextTurn() {
    turn = seatAfter(turn);
  }
}
