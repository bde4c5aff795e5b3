package org.quoridor.engine;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a written game, without its tags and comments.
 *
 * @param number from 1; null if the text has only this line, or is a list of moves
 * @param clean the line after {@link TypedText#clean}
 */
record RecordLine(
    @Nullable Integer number,
    String typed,
    String clean,
    boolean afterTag,
    boolean afterBlankLine) {
  private static final Pattern STARTS_WITH_MOVE =
      Pattern.compile(
          "[ ,\"]*+(?:[0-9]++ ?[.):](?![0-9])|(?:[0-9]++[ ,\"]++)?(?:moves ?:|[a-i] ?[0-9](?![0-9])"
              + "|[hv][a-i][0-9]|pass\\b|out[0-9]))");
  private static final Pattern LIKE_A_MOVE =
      Pattern.compile("(?<![\\p{L}\\p{N}])(?:[hv]?\\p{L}[0-9]|[a-i] [1-9](?![0-9]))");
  private static final Pattern WORD_OR_DATE =
      Pattern.compile(
          "(?<![\\p{L}\\p{N}])\\p{L}{2,}+(?!\\p{N})|\\p{L}{4}|[0-9]{4}|^[^\\p{L}\\p{N}(){}\\[]*+$");

  /**
   * Whether the line can be a heading above the moves.
   *
   * @param numbered the moves begin with the number 1, so a square named here cannot be one of them
   */
  boolean isHeading(boolean numbered) {
    return !STARTS_WITH_MOVE.matcher(clean).lookingAt()
        && !clean.contains("{")
        && WORD_OR_DATE.matcher(clean).find()
        && (numbered || !LIKE_A_MOVE.matcher(clean).find());
  }

  /** A part of {@link #clean} as it was typed, unless cleaning has moved the characters. */
  String typed(int start, int end) {
    return (typed.length() == clean.length() ? typed : clean).substring(start, end);
  }
}
