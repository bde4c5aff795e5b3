package org.quoridor.platform.site;

import io.quarkus.security.identity.CurrentIdentityAssociation;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.UriInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.Caller;

/** Keeps visitors out of a server for members, and guests out of one that has none. */
@Singleton
public class SiteAccess {
  private final SiteRepository site;
  private final CurrentIdentityAssociation identities;

  SiteAccess(SiteRepository site, CurrentIdentityAssociation identities) {
    this.site = site;
    this.identities = identities;
  }

  public boolean membersOnly() {
    return site.current().access().membersOnly();
  }

  /** Throws unless the player, or for null a visitor, may use the site. */
  public void check(@Nullable Player player) {
    if (player == null && membersOnly()) {
      throw CommonError.UNAUTHENTICATED.because(
          "This server is for its members: log in, and send the access token.");
    }
    if (player != null && player.guest()) {
      checkAdmitsGuests();
    }
  }

  public void checkAdmitsGuests() {
    if (!site.current().access().admitsGuests()) {
      throw CommonError.GUESTS_OFF.error();
    }
  }

  @ServerRequestFilter(priority = Priorities.AUTHORIZATION)
  Uni<Void> filter(UriInfo address, ResourceInfo route) {
    if (site.current().access().admitsGuests()
        || address.getPath().startsWith("/internal/")
        || route.getResourceMethod().isAnnotationPresent(OpenToVisitors.class)) {
      return Uni.createFrom().voidItem();
    }
    return identities
        .getDeferredIdentity()
        .invoke(
            identity ->
                check(
                    identity.getPrincipal() instanceof Caller.Principal principal
                        ? principal.player()
                        : null))
        .replaceWithVoid();
  }
}
