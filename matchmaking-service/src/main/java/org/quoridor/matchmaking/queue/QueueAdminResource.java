package org.quoridor.matchmaking.queue;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.platform.admin.BaseAdminResource;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.PlainText;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Inbox;

/** The queue, for admins. */
@Path("/api/v1/admin/queue")
@Tag(name = "Admin: queue", description = "Watch the queue, and pause it before maintenance.")
@RolesAllowed(AccessToken.ADMIN)
public class QueueAdminResource extends BaseAdminResource {
  private final Matchmaker matchmaker;
  private final QueueStats stats;
  private final TicketRepository tickets;
  private final PlayerRepository players;
  private final ServerClock clock;
  private final QueueStateRepository state;

  QueueAdminResource(
      Matchmaker matchmaker,
      QueueStats stats,
      TicketRepository tickets,
      PlayerRepository players,
      ServerClock clock,
      QueueStateRepository state) {
    this.matchmaker = matchmaker;
    this.stats = stats;
    this.tickets = tickets;
    this.players = players;
    this.clock = clock;
    this.state = state;
  }

  /** The state of matchmaking-service. */
  public record QueueOverview(
      boolean paused,
      List<QueueStats.SearchWeek> weeks,
      List<QueueStats.PoolStatus> pools,
      Inbox.EventBacklog events) {}

  /** A ticket that is searching or proposed, and its owner. */
  public record OpenTicket(
      String username,
      @Schema(description = "Paired, and waiting for game-service.") boolean proposed,
      Ticket ticket) {}

  @GET
  @Path("overview")
  @Operation(summary = "See the pools, the waits and the event backlog")
  @Transactional
  public QueueOverview overview() {
    return new QueueOverview(
        state.paused(), state.searchesByWeek(), stats.pools(), inbox.backlog());
  }

  @GET
  @Path("tickets")
  @Operation(summary = "List the open tickets, newest first")
  @Transactional
  public Page<OpenTicket> tickets(@BeanParam PageRequest page) {
    return Page.of(tickets.open(page), page.limit(), last -> Cursor.of(last.number))
        .map(
            row ->
                new OpenTicket(
                    players.get(row.playerId).username(),
                    row.status == TicketStatus.PROPOSED,
                    row.view(clock.now())));
  }

  @POST
  @Path("pause")
  @Transactional
  @Operation(
      summary = "Pause the queue",
      description =
          "Nobody is paired and new tickets get 503. Games go on, and tickets are kept. Players are"
              + " shown the `reason`.")
  public QueueOverview pause(ReasonRequest request) {
    matchmaker.setPaused(true, PlainText.line(request.text()));
    audit.record("pause", "queue", request.text());
    return overview();
  }

  @POST
  @Path("resume")
  @Transactional
  @Operation(summary = "Resume the queue")
  public QueueOverview resume(ReasonRequest request) {
    matchmaker.setPaused(false, "");
    audit.record("resume", "queue", request.text());
    return overview();
  }
}
