package org.quoridor.engine;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Moves as the Quoridor Text Protocol writes them. {@link Notation#QTP} converts their squares. */
public record QtpNotation(int size) {
  /** The colours, by seat. */
  public static final List<String> COLOURS = List.of("black", "white");

  private static final Pattern MOVE =
      Pattern.compile("([a-i])0?([1-9])(?: +(?:(h)(?:orizontal)?|(v)(?:ertical)?))?");

  public static Optional<Integer> seat(String colour) {
    return COLOURS.stream()
        .filter(it -> it.equalsIgnoreCase(colour) || it.substring(0, 1).equalsIgnoreCase(colour))
        .findFirst()
        .map(COLOURS::indexOf);
  }

  /** Reads {@code E8} or {@code E8 h}; empty if it is neither, or is not on the board. */
  public Optional<Move> read(String text) {
    return asWritten(text)
        .filter(move -> square(move).within(size))
        .map(move -> Notation.QTP.toStandard(move, size));
  }

  /** Like {@link #read}, but the square keeps the name that QTP gives it. */
  static Optional<Move> asWritten(String text) {
    Matcher parts = MOVE.matcher(text.toLowerCase(Locale.ROOT));
    return parts.matches()
        ? Optional.of(MoveNotation.parse(parts.replaceFirst("$1$2$3$4")).orElseThrow())
        : Optional.empty();
  }

  /** Two players never have to pass, so the move is a step or a wall. */
  public String write(Move move) {
    // Reversing the ranks is its own inverse.
    String vertex = square(Notation.QTP.toStandard(move, size)).toString().toUpperCase(Locale.ROOT);
    return move instanceof Wall wall
        ? vertex + (wall.horizontal() ? " horizontal" : " vertical")
        : vertex;
  }

  private static Square square(Move move) {
    return move instanceof Wall wall ? wall.corner() : ((Move.Step) move).to();
  }
}
