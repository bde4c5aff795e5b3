package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.Board;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.Route;
import org.quoridor.engine.Setup;

/** The current node of a search: the board, the moves that led there, and every pawn's route. */
final class SearchState {
  /** Room for the deepest search and its extensions. */
  static final int MAX_PLY = 64;

  private static final int MAX_SEATS = 4;

  // Odd constants with well-spread bits: the golden ratio's, and the two of SplitMix64.
  private static final long MIX_A = 0x9E3779B97F4A7C15L;
  private static final long MIX_B = 0xBF58476D1CE4E5B9L;
  private static final long MIX_C = 0x94D049BB133111EBL;

  private final Route[] routes = new Route[(MAX_PLY + 1) * MAX_SEATS];
  private final long[] waves = new long[Board.WAVES];
  private final int[] moves = new int[MAX_PLY];
  private final int[] undoInfo = new int[MAX_PLY];
  private Board board = Position.start(Setup.STANDARD).copyOfBoard();
  private int ply;

  SearchState() {
    Arrays.setAll(routes, index -> new Route());
  }

  void startAt(Position position) {
    board = position.copyOfBoard();
    ply = 0;
    position.seatsInTurnOrder().forEach(seat -> board.trace(seat, waves, route(seat)));
  }

  Board board() {
    return board;
  }

  int ply() {
    return ply;
  }

  Route route(int seat) {
    return routes[ply * MAX_SEATS + seat];
  }

  int distance(int seat) {
    return route(seat).length();
  }

  /** The free slots where a wall would cut a shortest path of one of the mover's rivals. */
  long slotsAcrossRivals(boolean horizontal) {
    int mover = board.turn();
    long slots = 0;
    for (int rival = board.seatAfter(mover); rival != mover; rival = board.seatAfter(rival)) {
      slots |= route(rival).cuts(horizontal);
    }
    return slots & board.freeSlots(horizontal);
  }

  /** The move made so many plies ago, from 1, or NONE if that is before the search began. */
  int earlierMove(int plies) {
    return ply < plies ? MoveCode.NONE : moves[ply - plies];
  }

  /** Plays a step, or a wall that fits. Returns false, changing nothing, if it seals a pawn in. */
  boolean play(int move) {
    int mover = board.turn();
    moves[ply] = move;
    undoInfo[ply] = board.play(move);
    ply++;
    for (int seat = 0; seat < board.players(); seat++) {
      Route before = routes[(ply - 1) * MAX_SEATS + seat];
      boolean changed =
          MoveCode.isWall(move) ? board.playing(seat) && before.isCutBy(move) : seat == mover;
      if (!changed) {
        route(seat).copy(before);
      } else if (!board.trace(seat, waves, route(seat))) {
        undo();
        return false;
      }
    }
    return true;
  }

  void undo() {
    ply--;
    board.undo(moves[ply], undoInfo[ply]);
  }

  /** A hash of the position. */
  long key() {
    long seats = board.turn();
    for (int seat = 0; seat < board.players(); seat++) {
      seats = seats << 12 | (board.pawn(seat) + 1) << 5 | board.wallsLeft(seat);
    }
    return mix(mix(mix(seats) ^ board.walls(true)) ^ board.walls(false));
  }

  private static long mix(long bits) {
    long mixed = bits + MIX_A;
    mixed = (mixed ^ (mixed >>> 30)) * MIX_B;
    mixed = (mixed ^ (mixed >>> 27)) * MIX_C;
    return mixed ^ (mixed >>> 31);
  }
}
