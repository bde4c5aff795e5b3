package org.quoridor.matchmaking.queue;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.matchmaking.match.EligibilityChecker;
import org.quoridor.matchmaking.match.TimeControlRequest;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.events.Inbox;

/** The queue, for players. */
@Path("/api/v1/queue")
@Tag(name = "Queue", description = "Take a ticket, poll it until it is matched, and play.")
public class QueueResource {
  private final TicketService tickets;
  private final TicketLongPolls longPolls;
  private final QueueStats stats;
  private final Pools pools;
  private final EligibilityChecker eligibility;
  private final Inbox inbox;
  private final Caller caller;
  private final RateLimiter limiter;

  QueueResource(
      TicketService tickets,
      TicketLongPolls longPolls,
      QueueStats stats,
      Pools pools,
      EligibilityChecker eligibility,
      Inbox inbox,
      Caller caller,
      RateLimiter limiter) {
    this.tickets = tickets;
    this.longPolls = longPolls;
    this.stats = stats;
    this.pools = pools;
    this.eligibility = eligibility;
    this.inbox = inbox;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** The game that a player is looking for. */
  public record TicketRequest(
      @Schema(
              enumeration = {"classic", "center", "race"},
              examples = "classic")
          @Nullable String mode,
      @Schema(description = "9, the default, or 7.", examples = "9") @Nullable Integer size,
      @Schema(description = "2, the default, to 4.", examples = "2") @Nullable Integer players,
      @Schema(description = "By default true where that is allowed.") @Nullable Boolean rated,
      @Min(0) @Schema(description = "Without it, anyone will do after 27 s.", examples = "400")
          @Nullable Integer maxRatingGap,
      @Valid
          @JsonDeserialize(using = TimeControlRequest.Reader.class)
          @Schema(description = "One of those in `GET /queue`; by default the first.")
          @Nullable TimeControlRequest clock,
      @Schema(description = "In a rated search: take an unrated game too, as against a guest.")
          @Nullable Boolean alsoCasual)
      implements JsonRequest {}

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
          "A ticket is paired only while you poll it or have your stream open, and for 15 s after.")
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
              + " forbidden")
  public RestResponse<Ticket> joinQueue(TicketRequest request, @Context HttpHeaders headers) {
    Player player = caller.player();
    if (player.bot()) {
      throw CommonError.FORBIDDEN
          .because(
              "The queue is for people. A bot account plays by challenges, and in tournaments that"
                  + " admit bots.")
          .with("rule", "bot");
    }
    limiter.consume(MatchmakingLimit.TICKETS_BY_PLAYER, player.id());
    SetupKey setup =
        SetupKey.requested(
                WireFormat.parseNullable(SetupKey.Mode.class, "mode", request.mode()),
                request.size(),
                request.players())
            .orElseThrow(MatchmakingError.UNKNOWN_SETUP::because);
    Pool pool =
        pools.requested(
            setup,
            request.clock() == null ? null : request.clock().spec(),
            request.rated(),
            player.guest());
    inbox.awaitAccountChanges();
    TicketService.Issued issued =
        tickets.join(
            player,
            new Search(
                pool,
                request.maxRatingGap(),
                pool.rated() && Boolean.TRUE.equals(request.alsoCasual())),
            () ->
                eligibility.checkNotPlaying(
                    headers.getRequestHeader(HttpHeaders.AUTHORIZATION).get(0)));
    return RestResponse.status(
        issued.fresh() ? RestResponse.Status.CREATED : RestResponse.Status.OK, issued.ticket());
  }

  @GET
  @Path("tickets")
  @Authenticated
  @Operation(
      summary = "Find your own ticket",
      description = "At most one: searching, or matched to a game that has not ended.")
  public Page<Ticket> listOwnTickets() {
    return new Page<>(tickets.current(caller.player()).stream().toList(), null);
  }

  @GET
  @Path("tickets/{id}")
  @Authenticated
  @Blocking
  @Operation(
      summary = "Poll a ticket",
      description =
          "Holds the request until the status is final, for at most `waitSeconds`. A ticket expires"
              + " 60 seconds after its last poll ended, or its owner's stream closed.")
  public Uni<Ticket> getTicket(
      @PathParam("id") String id,
      @QueryParam("waitSeconds") @DefaultValue("0") @Min(0) @Max(30) Integer waitSeconds) {
    Duration wait = Duration.ofSeconds(waitSeconds);
    Ticket ticket = tickets.poll(caller.player(), id, wait);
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
    if (!tickets.cancel(caller.player(), id)) {
      throw MatchmakingError.ALREADY_MATCHED.error();
    }
  }
}
