package org.quoridor.matchmaking.challenge;

import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Facts;

/**
 * What game-service needs for the preview of a challenge's link. The gateway does not expose it.
 */
@Path("/internal/v1/matchmaking/challenges")
@PermitAll
@Transactional
public class InternalChallengeResource {
  private final ChallengeRepository challenges;

  InternalChallengeResource(ChallengeRepository challenges) {
    this.challenges = challenges;
  }

  /** Null unless it is open, and anyone may see it. */
  @GET
  @Path("{id}")
  public @Nullable Facts challenge(@PathParam("id") UUID id) {
    return challenges
        .findByIdOptional(id)
        .filter(it -> it.visibleTo(null) && it.settledAt == null)
        .map(ChallengeEntity::facts)
        .orElse(null);
  }
}
