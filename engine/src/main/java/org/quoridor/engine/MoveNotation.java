package org.quoridor.engine;

import java.util.regex.Pattern;
import org.quoridor.engine.Wall.Orientation;

/** Reads one move as people type it. */
public final class MoveNotation {
  private static final Pattern MOVE = Pattern.compile("[a-i][1-9][hv]?");

  private static final Pattern LETTER_FIRST = Pattern.compile("^([hv])([a-i][1-9])$");

  private MoveNotation() {}

  /** Any square of the largest board is good notation; the rules say whether it is on this one. */
  public static Checked<Move, NotationError> parse(String typed) {
    String text =
        MOVE.matcher(typed).matches()
            ? typed
            : LETTER_FIRST.matcher(TypedText.clean(typed).replace(" ", "")).replaceFirst("$2$1");
    if (text.equals(Move.PASS.toString())) {
      return Checked.valid(Move.PASS);
    }
    if (!MOVE.matcher(text).matches()) {
      return NotationError.badNotation(notAMove(typed));
    }
    Square square = Square.of(text.substring(0, 2));
    if (text.length() == 2) {
      return Checked.valid(new Move.Step(square));
    }
    return Checked.valid(
        new Wall(square, text.endsWith("h") ? Orientation.HORIZONTAL : Orientation.VERTICAL));
  }

  static String notAMove(String typed) {
    return TypedText.quote(typed)
        + " is not a move. Write a square such as e2 (files a-i, ranks 1-9), or a wall such as e3h"
        + " or e3v.";
  }
}
