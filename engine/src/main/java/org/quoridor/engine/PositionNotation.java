package org.quoridor.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.quoridor.engine.Wall.Orientation;

/** Positions as {@code horizontal walls / vertical walls / pawns / walls left / player to move}. */
public final class PositionNotation {
  private static final String EXAMPLE = "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2";
  private static final int FIELDS = 5;
  private static final Pattern SQUARE_OR_DASH = Pattern.compile("[a-i][1-9]|-");
  private static final Pattern WALL_LIST = Pattern.compile("-|(?:[a-i][1-9])*+");
  private static final Pattern NUMBERS = Pattern.compile("[0-9]{1,3}(?:[ ,]+[0-9]{1,3}){0,9}");

  private PositionNotation() {}

  static String print(Position position) {
    return String.join(
        " / ",
        corners(position, Orientation.HORIZONTAL),
        corners(position, Orientation.VERTICAL),
        perSeat(position, seat -> position.pawn(seat).map(Square::toString).orElse("-")),
        perSeat(position, seat -> String.valueOf(position.wallsLeft(seat))),
        String.valueOf(position.turn() + 1));
  }

  private static String corners(Position position, Orientation orientation) {
    StringBuilder text = new StringBuilder();
    for (Wall wall : position.walls()) {
      if (wall.orientation() == orientation) {
        text.append(wall.corner());
      }
    }
    return text.toString();
  }

  private static String perSeat(Position position, IntFunction<String> field) {
    StringJoiner text = new StringJoiner(" ");
    for (int seat = 0; seat < position.setup().players(); seat++) {
      text.add(field.apply(seat));
    }
    return text.toString();
  }

  /**
   * Reads a position as people type it, and refuses one that breaks the rules. It may hold fewer
   * walls than the set-up has, as puzzles do.
   */
  public static Checked<Position, NotationError> parse(Setup setup, String typed) {
    return parse(setup, typed, Notation.STANDARD);
  }

  /** Like {@link #parse(Setup, String)}, for a position in any notation. */
  public static Checked<Position, NotationError> parse(
      Setup setup, String typed, Notation notation) {
    String[] fields = TypedText.clean(typed).split("/", -1);
    if (fields.length != FIELDS) {
      return NotationError.badNotation(
          "A position has five fields between slashes, as in \"%s\"; this one has %d."
              .formatted(EXAMPLE, fields.length));
    }
    List<Wall> walls = new ArrayList<>();
    for (Orientation orientation : Orientation.values()) {
      String field = fields[orientation == Orientation.HORIZONTAL ? 0 : 1];
      if (!WALL_LIST.matcher(packed(field)).matches()) {
        return unreadable(field, "a list of walls, each named by its square alone");
      }
      squares(field)
          .forEach(
              at ->
                  at.ifPresent(
                      it ->
                          walls.add(notation.toStandard(new Wall(it, orientation), setup.size()))));
    }
    if (!SQUARE_OR_DASH.matcher(packed(fields[2])).replaceAll("").isEmpty()) {
      return unreadable(fields[2], "a list of pawns");
    }
    if (!NUMBERS.matcher(fields[3].strip()).matches()) {
      return unreadable(fields[3], "a count of walls for each player");
    }
    if (!fields[4].strip().matches("[0-9]{1,3}")) {
      return unreadable(fields[4], "the number of the player to move");
    }
    List<Integer> wallsLeft =
        Pattern.compile("[ ,]+").splitAsStream(fields[3].strip()).map(Integer::valueOf).toList();
    int turn = Integer.parseInt(fields[4].strip()) - 1;
    List<Optional<Square>> pawns =
        squares(fields[2]).stream()
            .map(pawn -> pawn.map(at -> notation.toStandard(at, setup.size())))
            .toList();
    return new UncheckedPosition(setup, walls, pawns, wallsLeft, turn).toPosition();
  }

  private static String packed(String field) {
    return field.replace(" ", "").replace(",", "");
  }

  private static List<Optional<Square>> squares(String field) {
    return SQUARE_OR_DASH
        .matcher(packed(field))
        .results()
        .map(MatchResult::group)
        .map(name -> Optional.of(name).filter(it -> !it.equals("-")).map(Square::of))
        .toList();
  }

  private static Checked<Position, NotationError> unreadable(String field, String expected) {
    return NotationError.badNotation(
        "%s is not %s. A position looks like \"%s\"."
            .formatted(TypedText.quote(field.strip()), expected, EXAMPLE));
  }
}
