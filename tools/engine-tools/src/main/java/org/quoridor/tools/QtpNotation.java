package org.quoridor.tools;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.quoridor.engine.Move;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;
import org.quoridor.engine.Wall.Orientation;

/**
 * Moves as the Quoridor Text Protocol writes them. Black moves first, from the highest row, and a
 * wall is named by its top left square, so converting only reverses the ranks.
 */
record QtpNotation(int size) {
  /** The colours, by seat. */
  static final List<String> COLOURS = List.of("black", "white");

  private static final Pattern MOVE =
      Pattern.compile("([a-z])([0-9]{1,2})(?: +(h|horizontal|v|vertical))?");

  static Optional<Integer> seat(String colour) {
    return COLOURS.stream()
        .filter(it -> it.equalsIgnoreCase(colour) || it.substring(0, 1).equalsIgnoreCase(colour))
        .findFirst()
        .map(COLOURS::indexOf);
  }

  /** Reads {@code E8} or {@code E8 h}; empty if it is neither, or is not on the board. */
  Optional<Move> read(String text) {
    Matcher parts = MOVE.matcher(text.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    int file = parts.group(1).charAt(0) - 'a';
    int rank = size - Integer.parseInt(parts.group(2));
    if (file >= size || rank < 0 || rank >= size) {
      return Optional.empty();
    }
    Square square = new Square(file, rank);
    String orientation = parts.group(3);
    return Optional.of(
        orientation == null
            ? new Move.Step(square)
            : new Wall(
                square,
                orientation.startsWith("h") ? Orientation.HORIZONTAL : Orientation.VERTICAL));
  }

  /** Two players never have to pass, so the move is a step or a wall. */
  String write(Move move) {
    return move instanceof Wall wall
        ? vertex(wall.corner()) + (wall.horizontal() ? " horizontal" : " vertical")
        : vertex(((Move.Step) move).to());
  }

  private String vertex(Square square) {
    return "" + (char) ('A' + square.file()) + (size - square.rank());
  }
}
