package org.quoridor.matchmaking.queue;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.ServerClock;

/** The queue, for players. */
@Path("/api/v1/queue")
@Tag(name = "Queue", description = "Take a ticket, poll it until it is matched, and play.")
public class QueueResource {
  private final TicketService tickets;
  private final TicketLongPolls longPolls;
  private final QueueStats stats;
  private final Caller caller;
  private final RateLimiter limiter;
  private final ServerClock clock;

  QueueResource(
      TicketService tickets,
      TicketLongPolls longPolls,
      QueueStats stats,
      Caller caller,
      RateLimiter limiter,
      ServerClock clock) {
    this.tickets = tickets;
    this.longPolls = longPolls;
    this.stats = stats;
    this.caller = caller;
    this.limiter = limiter;
    this.clock = clock;
  }

  @GET
  @PermitAll
  @Operation(summary = "See how many are waiting in each pool, and for how long")
  public Page<QueueStats.PoolStatus> getQueue() {
    return new Page<>(stats.pools(), null);
  }

  @POST
  @Path("tickets")
  @Authenticated
  @Operation(
      summary = "Join the queue",
      description =
          "A live ticket is paired only while you poll it or have your stream open, and for 15 s"
              + " after. A daily one waits for 7 days.")
  @APIResponse(
      responseCode = "201",
      description = "A new ticket.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Ticket.class)))
  @APIResponse(
      responseCode = "200",
      description = "The ticket that is already searching in this pool.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = Ticket.class)))
  @Extension(
      name = ERRORS,
      value =
          "unknown_setup already_queued already_playing not_ratable queue_cooldown queue_paused"
              + " too_many_games forbidden")
  public CompletionStage<RestResponse<Ticket>> joinQueue(TicketRequest request) {
    return tickets
        .join(new Requester(caller.player(), caller.token(), null), request)
        .thenApply(
            issued ->
                RestResponse.status(
                    issued.fresh() ? RestResponse.Status.CREATED : RestResponse.Status.OK,
                    issued.ticket().view(clock.now())));
  }

  @GET
  @Path("tickets")
  @Authenticated
  @Operation(
      summary = "Find your own tickets",
      description =
          "At most one live ticket, which is searching or matched to a game that has not ended, and"
              + " then at most one daily ticket that is searching.")
  public Page<Ticket> listOwnTickets() {
    return new Page<>(tickets.current(caller.player()), null);
  }

  @GET
  @Path("tickets/{id}")
  @Authenticated
  @Blocking
  @Operation(
      summary = "Poll a ticket",
      description =
          "Holds the request until the status is final, for at most `waitSeconds`. A live ticket"
              + " expires 60 seconds after its last poll ended, or its owner's stream closed.")
  public Uni<Ticket> getTicket(
      @PathParam("id") String id,
      @QueryParam("waitSeconds") @DefaultValue("0") @Min(0) @Max(30) Integer waitSeconds) {
    Duration wait = Duration.ofSeconds(waitSeconds);
    Ticket ticket = tickets.poll(caller.player(), id);
    if (waitSeconds == 0 || !ticket.searching()) {
      return Uni.createFrom().item(ticket);
    }
    limiter.consume(MatchmakingLimit.TICKETS_BY_PLAYER, caller.player().id());
    return longPolls.await(UUID.fromString(ticket.id()), wait);
  }

  @DELETE
  @Path("tickets/{id}")
  @Authenticated
  @Operation(summary = "Leave the queue")
  @APIResponse(responseCode = "204", description = "No game will come of the ticket.")
  @Extension(name = ERRORS, value = "already_matched")
  public void cancelTicket(@PathParam("id") String id) {
    tickets.cancel(caller.player(), id);
  }
}
