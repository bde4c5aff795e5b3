package org.quoridor.tools;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;

/** A position in text, with black's side at the top and QTP's names for rows and columns. */
final class QtpDrawing {
  // A square takes four columns and two lines, with the gap for a wall.
  private static final int WIDE = 4;
  private static final int TALL = 2;

  private QtpDrawing() {}

  static String of(Position position) {
    int size = position.setup().size();
    // The first line holds the letters, and the first columns the numbers.
    char[][] canvas = new char[TALL * size][WIDE * size + 1];
    Arrays.stream(canvas).forEach(line -> Arrays.fill(line, ' '));
    for (int i = 0; i < size; i++) {
      canvas[0][column(i)] = (char) ('A' + i);
      canvas[line(i)][0] = Character.forDigit(size - i, 10);
      for (int file = 0; file < size; file++) {
        canvas[line(i)][column(file)] = '.';
      }
    }
    for (int seat = 0; seat < 2; seat++) {
      Square pawn = position.pawn(seat).orElseThrow();
      canvas[line(pawn.rank())][column(pawn.file())] = seat == 0 ? 'B' : 'W';
    }
    position.walls().forEach(wall -> draw(wall, canvas));
    // A blank line would end the answer, so an empty gap shows the board's edge.
    Arrays.stream(canvas).skip(1).forEach(line -> line[1] = ':');
    return Arrays.stream(canvas)
            .map(line -> new String(line).stripTrailing())
            .collect(Collectors.joining("\n"))
        + "\nwalls: black %d, white %d".formatted(position.wallsLeft(0), position.wallsLeft(1));
  }

  private static void draw(Wall wall, char[][] canvas) {
    int line = line(wall.corner().rank());
    int column = column(wall.corner().file());
    if (wall.horizontal()) {
      Arrays.fill(canvas[line + 1], column - 1, column + WIDE + 2, '=');
    } else {
      for (int down = 0; down <= TALL; down++) {
        canvas[line + down][column + WIDE / 2] = '|';
      }
    }
  }

  private static int line(int rank) {
    return TALL * rank + 1;
  }

  private static int column(int file) {
    return WIDE * file + 3;
  }
}
