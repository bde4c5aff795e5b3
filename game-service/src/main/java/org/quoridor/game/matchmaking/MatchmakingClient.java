package org.quoridor.game.matchmaking;

import io.vertx.core.http.HttpClosedException;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.eclipse.microprofile.rest.client.inject.RegisterRestClient;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Seek;
import org.quoridor.contracts.StandingsQuery;
import org.quoridor.platform.api.CommonError;

/** What game-service asks matchmaking-service on behalf of its sockets. */
@RegisterRestClient(configKey = "matchmaking")
@Path("/internal/v1/matchmaking")
public interface MatchmakingClient {
  /** Answers in the same order. */
  @POST
  @Path("seeks")
  List<Seek.Answer> seek(List<Seek> seeks);

  /** Omits ids that no tournament has. */
  @POST
  @Path("revisions")
  Map<UUID, String> revisions(List<UUID> tournaments);

  @POST
  @Path("standings")
  StandingsQuery.Answer standings(StandingsQuery query);

  @GET
  @Path("challenges/{id}")
  @Nullable Facts challenge(@PathParam("id") UUID id);

  @GET
  @Path("tournaments/{id}")
  @Nullable Facts tournament(@PathParam("id") UUID id);

  /** Makes a call, and turns its failure into a 503. */
  static <T> T call(Supplier<T> request) {
    try {
      return request.get();
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      throw CommonError.UNAVAILABLE.because(
          "matchmaking-service is not answering. Retry in a moment.");
    }
  }
}
