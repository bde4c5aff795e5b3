package org.quoridor.workbench.demo;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;

/** Draws a position for two in plain text. */
final class Drawing {
  static final String PAWNS = "XO";

  private Drawing() {}

  static String of(Position position) {
    int size = position.setup().size();
    // A square is four columns wide and two rows high, with the grooves between.
    char[][] grid = new char[2 * size - 1][4 * size - 1];
    for (int row = 0; row < grid.length; row++) {
      for (int column = 0; column < grid[row].length; column++) {
        grid[row][column] = row % 2 == 0 && column % 4 == 1 ? '.' : ' ';
      }
    }
    for (Wall wall : position.walls()) {
      int row = 2 * wall.corner().rank();
      int column = 4 * wall.corner().file();
      if (wall.horizontal()) {
        Arrays.fill(grid[row + 1], column, column + 7, '=');
      } else {
        IntStream.range(row, row + 3).forEach(each -> grid[each][column + 3] = '#');
      }
    }
    for (int seat = 0; seat < PAWNS.length(); seat++) {
      Square pawn = position.pawn(seat).orElseThrow();
      grid[2 * pawn.rank()][4 * pawn.file() + 1] = PAWNS.charAt(seat);
    }
    StringBuilder text = new StringBuilder();
    for (int row = grid.length - 1; row >= 0; row--) {
      text.append(
              ((row % 2 == 0 ? row / 2 + 1 + " " : "  ") + new String(grid[row])).stripTrailing())
          .append('\n');
    }
    IntStream.range(0, size).forEach(file -> text.append("   ").append((char) ('a' + file)));
    return text.append('\n').toString();
  }
}
