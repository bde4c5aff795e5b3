package org.quoridor.rating.account;

/**
 * Codes that replace a lost password. Each has 99 random bits, so a plain digest of it is safe to
 * store.
 */
final class RecoveryCodes {

  private static final int GROUPS = 5;

  private RecoveryCodes() {}

  /** Gives a locked account a new code in place of any other, and returns it. */
  static String renew(AccountEntity account) {
    String code = TypedCodes.random(GROUPS);
    account.recoveryHash = digest(code);
    return code;
  }

  static boolean matches(AccountEntity account, String typed) {
    return digest(typed).equals(account.recoveryHash);
  }

  private static String digest(String typed) {
    return TypedCodes.digest("recovery", typed);
  }
}
