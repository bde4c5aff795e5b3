package org.quoridor.platform.auth;

import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.AuthenticationRequestContext;
import io.quarkus.security.identity.IdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Set;

/**
 * Makes Quarkus's security annotations authenticate through {@link TokenVerifier}. A cached token
 * needs no worker thread.
 */
@Singleton
class TokenIdentityProvider implements IdentityProvider<TokenAuthenticationRequest> {
  private final TokenVerifier verifier;

  TokenIdentityProvider(TokenVerifier verifier) {
    this.verifier = verifier;
  }

  @Override
  public Class<TokenAuthenticationRequest> getRequestType() {
    return TokenAuthenticationRequest.class;
  }

  @Override
  public Uni<SecurityIdentity> authenticate(
      TokenAuthenticationRequest request, AuthenticationRequestContext context) {
    String token = request.getToken().getToken();
    return Uni.createFrom()
        .deferred(
            () ->
                verifier
                    .verifyIfCached(token)
                    .map(cached -> Uni.createFrom().item(identityOf(cached)))
                    .orElseGet(() -> context.runBlocking(() -> identityOf(verifier.verify(token)))))
        .onFailure()
        .transform(AuthenticationFailedException::new);
  }

  /** The caller has the roles that their account has now, rather than those in the token. */
  private static SecurityIdentity identityOf(TokenVerifier.Verified verified) {
    boolean fromApiToken = verified.token().fromApiToken();
    return QuarkusSecurityIdentity.builder()
        .setPrincipal(new Caller.Principal(verified.player(), fromApiToken))
        .addRoles(fromApiToken ? Set.of() : Set.copyOf(AccessToken.roles(verified.player())))
        .build();
  }
}
