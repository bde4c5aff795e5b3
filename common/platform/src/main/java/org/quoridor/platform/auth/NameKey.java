package org.quoridor.platform.auth;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;
import java.util.regex.Pattern;

/** Normalizes a username for lookups, removing differences between ways of typing it. */
public final class NameKey {
  // Arabic yeh, alef maksura and kaf, and the Persian letters that they are mapped to.
  private static final String ARABIC = "يىك";
  private static final String PERSIAN = "ییک";

  /** Tatweel (the Arabic elongation stroke) and the optional vowel marks. */
  private static final UnicodeSet OPTIONAL = new UnicodeSet("[\\u0640\\u064B-\\u0652]").freeze();

  /** How clients show a guest, in each language. No username has a space. */
  private static final Pattern SHOWN_GUEST = Pattern.compile("^(?:guest|гость|مهمان) +(\\d+)$");

  private NameKey() {}

  /** Folds case, Unicode form, invisible marks, digits, and Arabic against Persian letters. */
  public static String of(String username) {
    StringBuilder key = new StringBuilder();
    Normalizer2.getNFKCCasefoldInstance()
        .normalize(username)
        .codePoints()
        .filter(character -> !OPTIONAL.contains(character))
        .map(NameKey::fold)
        .forEach(key::appendCodePoint);
    return SHOWN_GUEST.matcher(key.toString().strip()).replaceFirst("guest-$1");
  }

  private static int fold(int character) {
    if (Character.isDigit(character)) {
      return '0' + Character.digit(character, 10);
    }
    int arabic = ARABIC.indexOf(character);
    return arabic < 0 ? character : PERSIAN.charAt(arabic);
  }
}
