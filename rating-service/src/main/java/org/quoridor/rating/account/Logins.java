package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.TokenVerifier;

/**
 * A login is one family of refresh tokens. Its access tokens name it, so that a browser's
 * subscription can end with it.
 */
@Singleton
public class Logins {

  private final AccountRepository accounts;
  private final RefreshTokenRepository tokens;
  private final Caller caller;
  private final TokenVerifier verifier;

  Logins(
      AccountRepository accounts,
      RefreshTokenRepository tokens,
      Caller caller,
      TokenVerifier verifier) {
    this.verifier = verifier;
    this.accounts = accounts;
    this.tokens = tokens;
    this.caller = caller;
  }

  /** Fired in the transaction that ends a login, by a logout or by the reuse of a token. */
  public record Ended(UUID login) {}

  /** The caller's login, which cannot end before this transaction does. */
  public UUID lockCurrent() {
    if (accounts.locked(caller.player().id()).tokenEpoch != caller.player().tokenEpoch()) {
      throw CommonError.TOKEN_REVOKED.error();
    }
    return verifier
        .read(caller.token())
        .login()
        .filter(tokens::hasFamily)
        .orElseThrow(CommonError.TOKEN_REVOKED::error);
  }
}
