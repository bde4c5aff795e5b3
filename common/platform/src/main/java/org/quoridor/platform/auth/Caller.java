package org.quoridor.platform.auth;

import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.Client;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;

/** Who is making the current request. */
@RequestScoped
public class Caller {
  private final SecurityIdentity identity;
  private final HttpServerRequest request;

  Caller(SecurityIdentity identity, HttpServerRequest request) {
    this.identity = identity;
    this.request = request;
  }

  /** Empty without a token. An invalid token is rejected even on routes that need none. */
  public Optional<Player> optional() {
    return identity.getPrincipal() instanceof AccessToken.Principal principal
        ? Optional.of(principal.player)
        : Optional.empty();
  }

  public Player player() {
    return optional().orElseThrow(CommonError.UNAUTHENTICATED::error);
  }

  /** The player, for an action that an API token may not take. */
  public Player loggedIn() {
    if (identity.getPrincipal() instanceof AccessToken.Principal principal
        && principal.fromApiToken) {
      throw CommonError.FORBIDDEN.because("An API token cannot do this: log in with the password.");
    }
    return player();
  }

  public Client client() {
    return new Client(address(), optional().map(player -> player.id().toString()).orElse(""));
  }

  /** The client address used for rate limits. */
  public String address() {
    return RateLimiter.address(request);
  }
}
