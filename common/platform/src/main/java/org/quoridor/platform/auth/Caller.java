package org.quoridor.platform.auth;

import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import jakarta.ws.rs.core.HttpHeaders;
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

  /** The player whose token a request has, as they are now. */
  public record Principal(Player player, boolean fromApiToken) implements java.security.Principal {
    @Override
    public String getName() {
      return player.id().toString();
    }
  }

  /** Empty without a token. An invalid token is rejected even on routes that need none. */
  public Optional<Player> optional() {
    return identity.getPrincipal() instanceof Principal principal
        ? Optional.of(principal.player())
        : Optional.empty();
  }

  public Player player() {
    return optional().orElseThrow(CommonError.UNAUTHENTICATED::error);
  }

  /** The player, for an action that an API token may not take. */
  public Player loggedIn() {
    if (identity.getPrincipal() instanceof Principal principal && principal.fromApiToken()) {
      throw CommonError.FORBIDDEN.because("An API token cannot do this: log in with the password.");
    }
    return player();
  }

  /** The request's access token, to pass on to another service. */
  public String token() {
    return request.getHeader(HttpHeaders.AUTHORIZATION).substring("Bearer ".length()).strip();
  }

  public Client client() {
    return new Client(address(), optional().map(player -> player.id().toString()).orElse(""));
  }

  /** The client address used for rate limits. */
  public String address() {
    return RateLimiter.address(request);
  }
}
