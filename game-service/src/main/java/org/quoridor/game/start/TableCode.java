package org.quoridor.game.start;

import java.security.SecureRandom;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.quoridor.engine.TypedText;
import org.quoridor.platform.api.CommonError;

/** Table codes. There are 2.8 × 10^11, and guesses are limited to a few a minute. */
final class TableCode {
  /** Omits 0 and O, 1, I and L, and the S, Z, B and U that look like 5, 2, 8 and V. */
  private static final String ALPHABET = "23456789ACDEFGHJKMNPQRTVWXY";

  private static final int LENGTH = 8;
  private static final Random RANDOM = new SecureRandom();
  private static final Pattern REST_OF_LINK = Pattern.compile("^.*/t/|[?#].*$|[ /.,-]");

  private TableCode() {}

  static String random() {
    StringBuilder code = new StringBuilder();
    RANDOM.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
    return code.toString();
  }

  /** Extracts the code from typed text or a pasted link. */
  static String parse(String typed) {
    String code =
        REST_OF_LINK.matcher(TypedText.clean(typed)).replaceAll("").toUpperCase(Locale.ROOT);
    if (code.length() != LENGTH || code.chars().anyMatch(it -> ALPHABET.indexOf(it) < 0)) {
      throw CommonError.NOT_FOUND.because(
          "No table has this code. A code is %d of the characters %s.".formatted(LENGTH, ALPHABET));
    }
    return code;
  }
}
