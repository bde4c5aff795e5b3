package org.quoridor.common.auth;

import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.RequestScoped;
import java.util.Optional;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.common.players.Player;

/** Who is making the current request. */
@RequestScoped
public class Caller {
  private final SecurityIdentity identity;
  private final HttpServerRequest request;

  Caller(SecurityIdentity identity, HttpServerRequest request) {
    this.identity = identity;
    this.request = request;
  }

  /** Empty without a token. A token that is sent must be good, also where none is needed. */
  public Optional<Player> optional() {
    return identity.getPrincipal() instanceof AccessToken.Principal principal
        ? Optional.of(principal.player)
        : Optional.empty();
  }

  public Player player() {
    return optional().orElseThrow(ErrorCode.UNAUTHENTICATED::error);
  }

  /** The address that limits are counted against. */
  public String address() {
    return RateLimiter.address(request);
  }
}
