package org.quoridor.rating.ledger;

import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.api.Downloads;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.Transactions;

/** The ledger, for admins. */
@Path("/api/v1/admin/players")
@Tag(name = "Admin: players")
@RolesAllowed(AccessToken.ADMIN)
public class LedgerAdminResource {
  private final LedgerRepository ledger;
  private final RebuildService rebuilds;
  private final ResultsExporter results;
  private final AuditRepository audit;
  private final Transactions transactions;
  private final Downloads downloads;
  private final Caller caller;

  LedgerAdminResource(
      LedgerRepository ledger,
      RebuildService rebuilds,
      ResultsExporter results,
      AuditRepository audit,
      Transactions transactions,
      Downloads downloads,
      Caller caller) {
    this.ledger = ledger;
    this.rebuilds = rebuilds;
    this.results = results;
    this.audit = audit;
    this.transactions = transactions;
    this.downloads = downloads;
    this.caller = caller;
  }

  /** Whether to store the rebuilt ratings. */
  public record RebuildRequest(
      @Schema(description = "Without it, nothing changes.", examples = "false")
          @Nullable Boolean apply)
      implements JsonRequest {}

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
      summary = "Start a rebuild of all ratings, in every category, from the ledger",
      description =
          "It runs in the background, while games are rated as usual. It only shows the difference,"
              + " unless `apply` is true. There is none unless the Glicko settings or the stored"
              + " ratings were changed.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = RebuildService.Rebuild.class,
      responseCode = "202",
      responseDescription = "The rebuild, or the one of this kind that is running already.")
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
      content =
          @Content(
              mediaType = "text/csv",
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Uni<Void> exportResults(
      @Context HttpServerRequest request,
      @QueryParam("category")
          @DefaultValue("live")
          @Schema(enumeration = {"live", "small", "daily"})
          String category) {
    return downloads.send(
        request,
        caller.client(),
        Map.of(
            HttpHeaders.CONTENT_TYPE,
            "text/csv; charset=UTF-8",
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=results.csv"),
        results.parts(WireFormat.parse(RatingCategory.class, "category", category)));
  }
}
