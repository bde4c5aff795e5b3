package org.quoridor.engine;

import org.jspecify.annotations.Nullable;

/**
 * Why a text was refused, with a sentence for the person who wrote it.
 *
 * @param place the move at fault, if one is
 */
public record NotationError(Kind kind, String message, @Nullable Place place) {
  /** What is wrong with the text. */
  public enum Kind {
    BAD_NOTATION,
    /** It is good notation for something that the rules do not allow. */
    IMPOSSIBLE,
    NOT_A_RECORD,
    SEVERAL_GAMES,
    /** The record's numbers or colours show that a move is missing, or is there twice. */
    MISSING_MOVE,
    /** The record has a start position in a form that is not read. */
    UNKNOWN_POSITION,
    UNCLEAR_RESULT
  }

  static <T> Checked<T, NotationError> badNotation(String message) {
    return Checked.invalid(new NotationError(Kind.BAD_NOTATION, message, null));
  }

  static <T> Checked<T, NotationError> impossible(String message) {
    return Checked.invalid(new NotationError(Kind.IMPOSSIBLE, message, null));
  }

  static NotationError at(Place place, Kind kind, String message) {
    return new NotationError(kind, place.where() + ": " + message, place);
  }
}
