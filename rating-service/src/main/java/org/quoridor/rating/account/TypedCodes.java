package org.quoridor.rating.account;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.platform.auth.NameKey;

/** Random codes that people copy by hand. */
final class TypedCodes {
  /** Omits 0 and O, and 1, I and L, which are mistaken for each other. */
  static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

  private static final int GROUP_LENGTH = 4;

  // Cyrillic letters, and the Latin letters whose capitals look the same.
  private static final String CYRILLIC = "авсенкмртух";
  private static final String LATIN = "abcehkmptyx";

  private TypedCodes() {}

  /** Each group has 19.8 random bits. */
  static String random(int groups) {
    return Stream.generate(() -> Secrets.of(ALPHABET, GROUP_LENGTH))
        .limit(groups)
        .collect(Collectors.joining("-"));
  }

  /**
   * Ignores case, spaces, dashes, and the keyboard that digits and look-alike letters were typed
   * on.
   */
  static String digest(String purpose, String typed) {
    StringBuilder plain = new StringBuilder(purpose + ":");
    NameKey.of(typed)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .map(it -> CYRILLIC.indexOf(it) < 0 ? it : LATIN.charAt(CYRILLIC.indexOf(it)))
        .forEach(plain::appendCodePoint);
    return Secrets.digest(plain.toString());
  }
}
