package org.quoridor.engine;

/** Why a text was refused, with a sentence for the person who wrote it. */
public record Misread(Kind kind, String message) {
  /** Whether the text is not notation at all, or describes something impossible. */
  public enum Kind {
    BAD_NOTATION,
    IMPOSSIBLE
  }

  static <T> Checked<T, Misread> badNotation(String message) {
    return Checked.invalid(new Misread(Kind.BAD_NOTATION, message));
  }

  static <T> Checked<T, Misread> impossible(String message) {
    return Checked.invalid(new Misread(Kind.IMPOSSIBLE, message));
  }
}
