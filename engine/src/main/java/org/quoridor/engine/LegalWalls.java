package org.quoridor.engine;

/**
 * Finds the walls that the mover may place. To save flood fills, it tests a wall only if it
 * encloses a region, and only against the pawns whose shortest paths it cuts.
 */
final class LegalWalls {
  private final long[] waves = new long[Board.WAVES];
  private final Route route = new Route();

  // The legal slots, as last found.
  long horizontal;
  long vertical;

  private long closingHorizontal;
  private long closingVertical;

  /** Places walls temporarily, so the board must not be shared. */
  void find(Board board) {
    boolean inHand = board.wallsLeft[board.turn] > 0;
    horizontal = inHand ? board.maze.free(true) : 0;
    vertical = inHand ? board.maze.free(false) : 0;
    if ((horizontal | vertical) == 0 || !findClosing(board.maze)) {
      return;
    }
    for (int seat = 0; seat < board.players(); seat++) {
      if (board.playing(seat)) {
        board.trace(seat, waves, route);
        horizontal &= ~sealing(board, seat, closingHorizontal & route.horizontalCuts, true);
        vertical &= ~sealing(board, seat, closingVertical & route.verticalCuts, false);
      }
    }
  }

  /** A wall closes a region when it joins a group of walls, or the edge, to itself. */
  private boolean findClosing(Maze maze) {
    long group = maze.joinedTo(maze.pointsAtEdge());
    closingHorizontal = maze.meetingTwice(group, true, true);
    closingVertical = maze.meetingTwice(group, true, false);
    long loose = maze.points() & ~group;
    long bridging =
        (maze.meetingTwice(loose, false, true) & horizontal)
            | (maze.meetingTwice(loose, false, false) & vertical);
    // Separate the groups that do not touch the edge only if some wall would touch them twice.
    if (bridging != 0) {
      for (; loose != 0; loose &= ~group) {
        group = maze.joinedTo(Long.lowestOneBit(loose));
        closingHorizontal |= maze.meetingTwice(group, false, true);
        closingVertical |= maze.meetingTwice(group, false, false);
      }
    }
    closingHorizontal &= horizontal;
    closingVertical &= vertical;
    return (closingHorizontal | closingVertical) != 0;
  }

  private static long sealing(Board board, int seat, long doubtful, boolean isHorizontal) {
    long sealing = 0;
    for (long rest = doubtful; rest != 0; rest &= rest - 1) {
      int slot = Long.numberOfTrailingZeros(rest);
      if (board.distanceWith(seat, slot, isHorizontal) == Maze.NO_PATH) {
        sealing |= 1L << slot;
      }
    }
    return sealing;
  }
}
