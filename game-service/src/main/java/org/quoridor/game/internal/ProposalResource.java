package org.quoridor.game.internal;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import org.quoridor.game.play.Matches;
import org.quoridor.game.store.GameStore;

/** For matchmaking-service, when a proposal has had no answer. Not served by the gateway. */
@Path("/internal/v1/proposals/{id}")
public class ProposalResource {
  private final Matches matches;

  ProposalResource(Matches matches) {
    this.matches = matches;
  }

  /** What has come of a proposal. */
  public record Proposal(Matches.Fate fate) {}

  /** It needs no token: it changes nothing, and anyone may learn whether a game exists. */
  @GET
  @PermitAll
  public Proposal get(@PathParam("id") String id, @QueryParam("proposedByMillis") long proposedBy) {
    return new Proposal(matches.fateOf(GameStore.id(id), Instant.ofEpochMilli(proposedBy)));
  }
}
