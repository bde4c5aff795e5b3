package org.quoridor.common.players;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.UnicodeSet;

/** What is left of a username without the differences that a keyboard makes. */
public final class NameKey {
  // Arabic yeh, alef maksura and kaf, against the Persian letters that are typed in their place.
  private static final String ARABIC = "يىك";
  private static final String PERSIAN = "ییک";

  /** The stroke that stretches Arabic letters, and the vowel marks that writers may leave out. */
  private static final UnicodeSet OPTIONAL = new UnicodeSet("[\\u0640\\u064B-\\u0652]").freeze();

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
    return key.toString().strip();
  }

  private static int fold(int character) {
    if (Character.isDigit(character)) {
      return '0' + Character.digit(character, 10);
    }
    int arabic = ARABIC.indexOf(character);
    return arabic < 0 ? character : PERSIAN.charAt(arabic);
  }
}
