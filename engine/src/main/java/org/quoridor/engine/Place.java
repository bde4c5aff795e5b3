package org.quoridor.engine;

import org.jspecify.annotations.Nullable;

/**
 * Where a move stands in a written game.
 *
 * @param number its place among the moves, from 1
 * @param typed the move as it was written, cut short if it is long
 * @param line the record's own number before it, as the 4 of {@code 4. e5 e6}
 * @param textLine the line of the text, from 1, if the text has several
 * @param afterBlankLine whether it begins a paragraph
 * @param seat who moved, if the record says so
 */
public record Place(
    int number,
    String typed,
    @Nullable Integer line,
    @Nullable Integer textLine,
    boolean afterBlankLine,
    @Nullable Integer seat) {
  public Place {
    typed = TypedText.shorten(typed);
  }

  /** The beginning of a sentence that tells the record's writer where to look. */
  public String where() {
    if (line != null) {
      return "In line " + line;
    }
    return "Move " + number + (textLine == null ? "" : ", in line " + textLine + " of the text");
  }
}
