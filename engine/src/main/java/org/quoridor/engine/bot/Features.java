package org.quoridor.engine.bot;

import org.quoridor.engine.Board;
import org.quoridor.engine.Route;
import org.quoridor.engine.Square;

/**
 * The {@link Network}'s sparse inputs for a standard game, each an index below {@link #COUNT}. The
 * board is flipped so that the mover heads for the top rank.
 */
final class Features {
  private static final int SIDE = Square.MAX_SIZE;
  private static final int SQUARES = SIDE * SIDE;
  private static final int SLOT_SIDE = SIDE - 1;
  private static final int SLOTS = SLOT_SIDE * SLOT_SIDE;

  // Counts are clamped to these, since larger ones are too rare to train on.
  private static final int MAX_DISTANCE = 24;
  private static final int MAX_DETOUR = 12;
  private static final int MAX_CUTS = 19;
  private static final int MAX_LEAD = 12;
  private static final int MAX_WALLS = 10;

  /** Walls and the other pawn are also encoded relative to a pawn, within this distance. */
  private static final int REACH = 2;

  private static final int NEAR_SLOTS = 4 * REACH * REACH;
  private static final int NEAR_SIDE = 2 * REACH + 1;

  // The first index of each group of one player's features.
  private static final int PAWN = 0;
  private static final int ROUTE = PAWN + SQUARES;
  private static final int NEAR_WALL = ROUTE + SQUARES;
  private static final int DISTANCE = NEAR_WALL + 2 * NEAR_SLOTS;
  private static final int WALLS_LEFT = DISTANCE + MAX_DISTANCE + 1;
  private static final int DETOUR = WALLS_LEFT + MAX_WALLS + 1;
  private static final int CUTS = DETOUR + MAX_DETOUR + 1;
  private static final int PER_PLAYER = CUTS + MAX_CUTS + 1;

  // The first index of each group of features that belong to neither player.
  private static final int WALL = 2 * PER_PLAYER;
  private static final int LEAD = WALL + 2 * SLOTS;
  private static final int PARITY = LEAD + 2 * MAX_LEAD + 1;
  private static final int NEAR_PAWN = PARITY + 2;

  static final int COUNT = NEAR_PAWN + NEAR_SIDE * NEAR_SIDE;

  // A view is a symmetry of the board: flipped for the second seat, and mirrored in training.
  private static final int UPSIDE_DOWN = 1;
  private static final int MIRRORED = 2;
  private static final int[][] SQUARE_IN_VIEW = new int[4][SQUARES];
  private static final int[] SLOT_FLIPS = {0, 0b111_000, 0b000_111, 0b111_111};
  private static final long[] SLOTS_NEAR = new long[SQUARES];

  static {
    for (int square = 0; square < SQUARES; square++) {
      int file = square % SIDE;
      int rank = square / SIDE;
      for (int view = 0; view < SQUARE_IN_VIEW.length; view++) {
        SQUARE_IN_VIEW[view][square] =
            ((view & UPSIDE_DOWN) == 0 ? rank : SIDE - 1 - rank) * SIDE
                + ((view & MIRRORED) == 0 ? file : SIDE - 1 - file);
      }
      for (int slot = 0; slot < SLOTS; slot++) {
        int right = slot % SLOT_SIDE - file;
        int up = slot / SLOT_SIDE - rank;
        if (right >= -REACH && right < REACH && up >= -REACH && up < REACH) {
          SLOTS_NEAR[square] |= 1L << slot;
        }
      }
    }
  }

  /** The features that {@link #collect} last found. */
  final int[] found = new int[COUNT];

  private int size;
  private int view;

  /** Lists the position's features in {@link #found}, and returns how many there are. */
  int collect(SearchState state, int mover, int other, boolean mirrored) {
    Board board = state.board();
    size = 0;
    view = (mover == 0 ? 0 : UPSIDE_DOWN) | (mirrored ? MIRRORED : 0);
    addPlayer(state, mover, other, 0);
    addPlayer(state, other, mover, PER_PLAYER);
    addWalls(board.walls(true), WALL);
    addWalls(board.walls(false), WALL + SLOTS);
    int lead = state.distance(other) - state.distance(mover);
    found[size++] = LEAD + MAX_LEAD + Math.max(-MAX_LEAD, Math.min(MAX_LEAD, lead));

    int from = SQUARE_IN_VIEW[view][board.pawn(mover)];
    int to = SQUARE_IN_VIEW[view][board.pawn(other)];
    // Whether the pawns are an odd number of steps apart decides who gets to jump when they meet.
    found[size++] = PARITY + ((from + to) & 1);
    int right = to % SIDE - from % SIDE;
    int up = to / SIDE - from / SIDE;
    if (Math.abs(right) <= REACH && Math.abs(up) <= REACH) {
      found[size++] = NEAR_PAWN + (up + REACH) * NEAR_SIDE + right + REACH;
    }
    return size;
  }

  private void addPlayer(SearchState state, int seat, int rival, int first) {
    Board board = state.board();
    Route route = state.route(seat);
    int pawn = board.pawn(seat);
    int seenPawn = SQUARE_IN_VIEW[view][pawn];
    found[size++] = first + PAWN + seenPawn;
    found[size++] = first + DISTANCE + Math.min(route.length(), MAX_DISTANCE);
    found[size++] = first + WALLS_LEFT + board.wallsLeft(seat);
    addSquares(route.lowSquares(), 0, first + ROUTE);
    addSquares(route.highSquares(), Route.LOW_SQUARES, first + ROUTE);
    addNearWalls(board.walls(true) & SLOTS_NEAR[pawn], seenPawn, first + NEAR_WALL);
    addNearWalls(board.walls(false) & SLOTS_NEAR[pawn], seenPawn, first + NEAR_WALL + NEAR_SLOTS);
    if (board.wallsLeft(rival) > 0) {
      addDangers(board, seat, route, first);
    }
  }

  /** How many walls could cut the route, and the longest detour that closing a region forces. */
  private void addDangers(Board board, int seat, Route route, int first) {
    int cuts = 0;
    int longest = route.length();
    for (int orientation = 0; orientation < 2; orientation++) {
      boolean horizontal = orientation == 0;
      long cutting = route.cuts(horizontal) & board.freeSlots(horizontal);
      cuts += Long.bitCount(cutting);
      for (long rest = cutting & board.closingSlots(horizontal); rest != 0; rest &= rest - 1) {
        int distance = board.distanceWith(seat, Long.numberOfTrailingZeros(rest), horizontal);
        cuts -= distance == Board.NO_PATH ? 1 : 0;
        longest = Math.max(longest, distance);
      }
    }
    found[size++] = first + CUTS + Math.min(cuts, MAX_CUTS);
    found[size++] = first + DETOUR + Math.min(longest - route.length(), MAX_DETOUR);
  }

  private void addSquares(long squares, int firstSquare, int first) {
    int[] seen = SQUARE_IN_VIEW[view];
    for (long rest = squares; rest != 0; rest &= rest - 1) {
      found[size++] = first + seen[firstSquare + Long.numberOfTrailingZeros(rest)];
    }
  }

  private void addWalls(long slots, int first) {
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      found[size++] = first + (Long.numberOfTrailingZeros(rest) ^ SLOT_FLIPS[view]);
    }
  }

  private void addNearWalls(long slots, int seenPawn, int first) {
    for (long rest = slots; rest != 0; rest &= rest - 1) {
      int slot = Long.numberOfTrailingZeros(rest) ^ SLOT_FLIPS[view];
      int right = slot % SLOT_SIDE - seenPawn % SIDE;
      int up = slot / SLOT_SIDE - seenPawn / SIDE;
      found[size++] = first + (up + REACH) * 2 * REACH + right + REACH;
    }
  }
}
