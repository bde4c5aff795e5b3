package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumer;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/**
 * A login is one family of refresh tokens. Its access tokens name it, so that a browser's
 * subscription can end with it.
 */
@Singleton
public class Logins {
  static final String CLAIM = "sid";

  /** The caller's token has been verified already. */
  private static final JwtConsumer READER =
      new JwtConsumerBuilder().setSkipAllValidators().setSkipSignatureVerification().build();

  private final AccountRepository accounts;
  private final RefreshTokenRepository tokens;
  private final Caller caller;

  Logins(AccountRepository accounts, RefreshTokenRepository tokens, Caller caller) {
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
    try {
      return WireFormat.id(
              String.valueOf(READER.processToClaims(caller.token()).getClaimValue(CLAIM)))
          .filter(tokens::hasFamily)
          .orElseThrow(CommonError.TOKEN_REVOKED::error);
    } catch (InvalidJwtException e) {
      throw CommonError.INVALID_TOKEN.error();
    }
  }
}
