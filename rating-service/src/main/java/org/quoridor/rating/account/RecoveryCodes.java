package org.quoridor.rating.account;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.platform.auth.NameKey;

/**
 * Codes that replace a lost password. Each has 99 random bits, so a plain digest of it is safe to
 * store.
 */
final class RecoveryCodes {
  /** Omits 0 and O, and 1, I and L, which are mistaken for each other. */
  private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

  private static final int GROUPS = 5;
  private static final int GROUP_LENGTH = 4;

  // Cyrillic letters, and the Latin letters whose capitals look the same.
  private static final String CYRILLIC = "авсенкмртух";
  private static final String LATIN = "abcehkmptyx";

  private RecoveryCodes() {}

  /** Gives a locked account a new code in place of any other, and returns it. */
  static String renew(AccountEntity account) {
    String code =
        Stream.generate(() -> Secrets.of(ALPHABET, GROUP_LENGTH))
            .limit(GROUPS)
            .collect(Collectors.joining("-"));
    account.recoveryHash = digest(code);
    return code;
  }

  static boolean matches(AccountEntity account, String typed) {
    return digest(typed).equals(account.recoveryHash);
  }

  /**
   * Ignores case, spaces, dashes, and the keyboard that digits and look-alike letters were typed
   * on.
   */
  private static String digest(String typed) {
    StringBuilder plain = new StringBuilder("recovery:");
    NameKey.of(typed)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .map(it -> CYRILLIC.indexOf(it) < 0 ? it : LATIN.charAt(CYRILLIC.indexOf(it)))
        .forEach(plain::appendCodePoint);
    return Secrets.digest(plain.toString());
  }
}
