package org.quoridor.engine;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a position as text: four columns and two rows for each square and its wall gaps. */
public final class TextBoard {
  private TextBoard() {}

  /**
   * The rows without labels, starting at the first rank. Even rows hold squares, and odd rows the
   * gaps between ranks.
   *
   * @param pawns the character for each seat's pawn
   */
  public static List<String> rows(Position position, String pawns, char verticalWall) {
    int size = position.setup().size();
    char[][] grid = new char[2 * size - 1][];
    Arrays.setAll(grid, row -> (row % 2 == 0 ? " .  " : "    ").repeat(size).toCharArray());
    for (Wall wall : position.walls()) {
      int row = 2 * wall.corner().rank();
      int column = 4 * wall.corner().file();
      if (wall.horizontal()) {
        Arrays.fill(grid[row + 1], column, column + 7, '=');
      } else {
        IntStream.range(row, row + 3).forEach(each -> grid[each][column + 3] = verticalWall);
      }
    }
    for (int seat : position.seatsInTurnOrder()) {
      Square pawn = position.pawn(seat).orElseThrow();
      grid[2 * pawn.rank()][4 * pawn.file() + 1] = pawns.charAt(seat);
    }
    return Arrays.stream(grid).map(row -> new String(row).stripTrailing()).toList();
  }

  /** The line of file letters, aligned with rows that have two columns of labels before them. */
  public static String fileLabels(int size, char first) {
    return IntStream.range(0, size)
        .mapToObj(file -> "   " + (char) (first + file))
        .collect(Collectors.joining());
  }
}
