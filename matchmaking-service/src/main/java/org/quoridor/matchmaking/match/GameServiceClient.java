package org.quoridor.matchmaking.match;

import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;

/** Queries game-service, which knows who is playing even before its events have been delivered. */
@RegisterRestClient(configKey = "game")
@Path("/internal/v1")
interface GameServiceClient {

  enum ProposalStatus {
    STARTED,
    /** No game was created, and the proposal is now too old for one. */
    LAPSED,
    OPEN
  }

  record Eligibility(
      @Nullable UUID gameId,
      boolean mayPlayRated,
      @Nullable String tooManyGames,
      boolean online,
      boolean opponentSilent) {}

  record Proposal(ProposalStatus outcome) {}

  @GET
  @Path("play-status")
  PlayStatus playStatus();

  @GET
  @Path("eligibility")
  Eligibility eligibility(
      @HeaderParam("Authorization") String authorization,
      @QueryParam("opponent") @Nullable UUID opponent,
      @QueryParam("daily") boolean daily);

  @POST
  @Path("daily-opponents")
  Map<UUID, Set<UUID>> dailyOpponents(List<UUID> players);

  /** The exclusive games that the tokens' owners are in, by the token's place in the list. */
  @POST
  @Path("exclusive-games")
  Map<Integer, UUID> exclusiveGames(List<String> tokens);

  /** The outcome of a proposal that was made no later than {@code proposedBy}. */
  @GET
  @Path("proposals/{id}")
  Proposal proposal(@PathParam("id") UUID id, @QueryParam("proposedByMillis") long proposedBy);
}
