package org.quoridor.game.table;

import java.security.SecureRandom;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Pattern;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.engine.TypedText;

/** A private table's code: one of 2.8 × 10^11, against a few guesses a minute. */
final class TableCode {
  /** Without 0 and O, 1, I and L, or the S, Z, B and U that pass for 5, 2, 8 and V. */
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

  /** The code in what someone typed or pasted. */
  static String parse(String typed) {
    String code =
        REST_OF_LINK.matcher(TypedText.clean(typed)).replaceAll("").toUpperCase(Locale.ROOT);
    if (code.length() != LENGTH || code.chars().anyMatch(it -> ALPHABET.indexOf(it) < 0)) {
      throw ErrorCode.NOT_FOUND.because(
          "No table has this code. A code is %d of the characters %s.".formatted(LENGTH, ALPHABET));
    }
    return code;
  }
}
