package org.quoridor.engine;

import java.text.Normalizer;
import java.util.Locale;

/** Normalises typed or pasted notation: case, digits, dashes and look-alike letters. */
public final class TypedText {
  // Lower-case Cyrillic and Turkish letters that look like a Latin one in either case.
  private static final String LOOK_ALIKES = "авсԁеһніјкмортѵхуѕı";
  private static final String LATIN = "abcdehhijkmoptvxysi";

  /** Enough to recognise the input by, and short enough for one line of a message. */
  private static final int QUOTED_LENGTH = 40;

  private TypedText() {}

  /**
   * Lower-case text with ASCII digits, dashes, commas and spaces, Latin letters for their Cyrillic
   * look-alikes, and no invisible marks.
   */
  public static String clean(String typed) {
    StringBuilder clean = new StringBuilder(typed.length());
    // A Turkish keyboard's capital of "i" would lower to two characters.
    Normalizer.normalize(typed.replace('İ', 'i'), Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(character -> Character.getType(character) != Character.FORMAT)
        .map(TypedText::plain)
        .forEach(clean::appendCodePoint);
    return clean.toString().strip();
  }

  private static int plain(int character) {
    if (Character.isDigit(character)) {
      return '0' + Character.digit(character, 10);
    }
    if (Character.isWhitespace(character)) {
      return ' ';
    }
    if (Character.getType(character) == Character.DASH_PUNCTUATION || character == '−') {
      return '-';
    }
    if (character == '،' || character == '؛' || character == ';') {
      return ',';
    }
    int lookAlike = LOOK_ALIKES.indexOf(character);
    return lookAlike < 0 ? character : LATIN.charAt(lookAlike);
  }

  /** The text in quotation marks for a message, cut short if it is long. */
  public static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  static String shorten(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= QUOTED_LENGTH;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "…";
  }
}
