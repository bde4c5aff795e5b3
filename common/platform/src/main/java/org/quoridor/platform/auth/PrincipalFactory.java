package org.quoridor.platform.auth;

import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipal;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.ParseException;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Alternative;

/** Makes Quarkus's security annotations authenticate through {@link TokenVerifier}. */
@Alternative
@Priority(1)
@ApplicationScoped
class PrincipalFactory extends JWTCallerPrincipalFactory {
  private final TokenVerifier verifier;

  PrincipalFactory(TokenVerifier verifier) {
    this.verifier = verifier;
  }

  @Override
  public JWTCallerPrincipal parse(String token, JWTAuthContextInfo unused) throws ParseException {
    try {
      AccessToken read = verifier.read(token);
      return new AccessToken.Principal(verifier.current(read), read.fromApiToken());
    } catch (RuntimeException e) {
      throw new ParseException("The token was refused", e);
    }
  }
}
