package org.quoridor.rating.api;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.admin.BaseAdminResource;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.api.Downloads;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;
import org.quoridor.rating.account.SigningKeys;
import org.quoridor.rating.ledger.LedgerRepository;
import org.quoridor.rating.ledger.RebuildService;
import org.quoridor.rating.ledger.ResultsExporter;

/** What admins do to rating-service as a whole. */
@Path("/api/v1/admin/players")
@Tag(name = "Admin: players")
@RolesAllowed(AccessToken.ADMIN)
public class RatingAdminResource extends BaseAdminResource {

  private final LedgerRepository ledger;
  private final RebuildService rebuilds;
  private final SigningKeys keys;
  private final ResultsExporter results;
  private final Sql sql;
  private final ServerClock clock;
  private final Transactions transactions;
  private final Downloads downloads;
  private final Caller caller;

  RatingAdminResource(
      LedgerRepository ledger,
      RebuildService rebuilds,
      SigningKeys keys,
      ResultsExporter results,
      Sql sql,
      ServerClock clock,
      Transactions transactions,
      Downloads downloads,
      Caller caller) {
    this.transactions = transactions;
    this.ledger = ledger;
    this.rebuilds = rebuilds;
    this.keys = keys;
    this.results = results;
    this.sql = sql;
    this.clock = clock;
    this.downloads = downloads;
    this.caller = caller;
  }

  /** The state of rating-service. */
  public record PlayersOverview(
      long registered,
      long guests,
      long banned,
      long onLeaderboard,
      long flagsInLastDay,
      long openReports,
      long suspects,
      @Schema(description = "Voided games that wait for their refund.") long pendingRefunds,
      @Schema(
              nullable = true,
              description = "The share of the last 10,000 rated games that the first seat won.",
              examples = "0.52")
          @Nullable Double firstSeatScore,
      Inbox.EventBacklog events) {}

  /** Whether to store the rebuilt ratings. */
  public record RebuildRequest(
      @Schema(description = "Without it, nothing changes.", examples = "false")
          @Nullable Boolean apply)
      implements JsonRequest {}

  /** The key that signs from now on. */
  public record NewSigningKey(String keyId) {}

  @GET
  @Path("overview")
  @Operation(summary = "See the numbers of players and flags, and the event backlog")
  public PlayersOverview overview() {
    Inbox.EventBacklog events = inbox.backlog();
    Double firstSeatScore = ledger.firstSeatScore().orElse(null);
    return sql.first(
            """
            select (select count(*) from accounts where password_hash is not null),
              (select count(*) from accounts where password_hash is null and status <> 'ERASED'),
              (select count(*) from accounts where status = 'BANNED'),
              (select coalesce(sum(players), 0) from shelf_counts),
              (select count(*) from ledger where flagged and at > ?),
                   (select count(*) from voided_games where pending_line is not null),
              (select count(*) from reports where open),
              (select count(*) from suspects where score is not null)
            """,
            row ->
                new PlayersOverview(
                    row.getLong(1),
                    row.getLong(2),
                    row.getLong(3),
                    row.getLong(4),
                    row.getLong(5),
                    row.getLong(7),
                    row.getLong(8),
                    row.getLong(6),
                    firstSeatScore,
                    events),
            clock.now().minus(Duration.ofDays(1)))
        .orElseThrow();
  }

  @GET
  @Path("flags")
  @Operation(
      summary = "List fair-play flags, newest first",
      description =
          "From the fourth rated game of under 10 plies between one pair in a day, the winner gains"
              + " nothing and the game is listed here.")
  public Page<LedgerRepository.FairPlayFlag> flags(@BeanParam PageRequest page) {
    return ledger.flags(page);
  }

  @POST
  @Path("ratings/rebuilds")
  @ResponseStatus(202)
  @Operation(
      summary = "Start a rebuild of all ratings from the ledger",
      description =
          "It runs in the background, while games are rated as usual. It only shows the difference,"
              + " unless `apply` is true. There is none unless the Glicko settings or the stored"
              + " ratings were changed.")
  @APIResponse(
      responseCode = "202",
      description = "The rebuild, or the one of this kind that is running already.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(implementation = RebuildService.Rebuild.class)))
  public RebuildService.Rebuild startRebuild(RebuildRequest request) {
    return transactions.call(
        () -> {
          RebuildService.Rebuild rebuild = rebuilds.request(Boolean.TRUE.equals(request.apply()));
          if (rebuild.apply()) {
            audit.record("rebuild_ratings", "ratings", "Rebuild " + rebuild.id());
          }
          return rebuild;
        });
  }

  @GET
  @Path("ratings/rebuilds")
  @Operation(summary = "List the rebuilds of the ratings, newest first")
  public Page<RebuildService.Rebuild> listRebuilds(@BeanParam PageRequest page) {
    return rebuilds.newestFirst(page);
  }

  @GET
  @Path("ratings/rebuilds/{id}")
  @Operation(summary = "See a rebuild's progress, and then its report")
  public RebuildService.Rebuild getRebuild(@PathParam("id") String id) {
    return rebuilds.get(id);
  }

  @POST
  @Path("ratings/rebuild")
  @Operation(
      summary = "Rebuild all ratings from the ledger, and wait for the report",
      description = "The same as starting a rebuild. It goes on if the caller hangs up.")
  public RebuildService.RebuildReport rebuildRatings(RebuildRequest request) {
    return rebuilds.awaitReport(startRebuild(request));
  }

  @GET
  @Path("ratings/results.csv")
  @Blocking
  @Produces("text/csv")
  @Operation(
      summary = "Download the rated results, to fit the rating settings",
      description =
          "Give the file to `./quoridor bench ratings FILE --fit`. Voided and flagged games are"
              + " left out.")
  @APIResponse(
      responseCode = "200",
      description = "The results, oldest first.",
      content = @Content(mediaType = "text/csv", schema = @Schema(type = SchemaType.STRING)))
  public Uni<Void> exportResults(@Context HttpServerRequest request) {
    return downloads.send(
        request,
        caller.client(),
        Map.of(
            HttpHeaders.CONTENT_TYPE,
            "text/csv; charset=UTF-8",
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=results.csv"),
        results.parts());
  }

  @POST
  @Path("keys/rotate")
  @Transactional
  @Operation(
      summary = "Rotate the signing key",
      description =
          "The old key ends at once. Its access tokens get `token_revoked`, so clients refresh"
              + " them, and nobody is logged out.")
  public NewSigningKey rotateKey(ReasonRequest request) {
    String keyId = keys.rotate();
    audit.record("rotate_key", keyId, request.text());
    return new NewSigningKey(keyId);
  }
}
