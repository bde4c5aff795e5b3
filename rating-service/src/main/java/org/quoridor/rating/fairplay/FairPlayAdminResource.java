package org.quoridor.rating.fairplay;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.rating.account.ModerationService;

/** Reports, suspects and their evidence, for admins and moderators. */
@Path("/api/v1/admin/players")
@Tag(name = "Admin: players")
@RolesAllowed(AccessToken.STAFF)
@Transactional
public class FairPlayAdminResource {
  private static final int DETAILS_IN_A_LIST = 3;

  private final SuspectService suspects;
  private final ReportRepository reports;
  private final EvidenceViews views;
  private final PlayerRepository players;
  private final AuditRepository audit;
  private final SuspectRepository ranking;
  private final ModerationService moderation;

  FairPlayAdminResource(
      SuspectService suspects,
      ReportRepository reports,
      EvidenceViews views,
      PlayerRepository players,
      AuditRepository audit,
      SuspectRepository ranking,
      ModerationService moderation) {
    this.moderation = moderation;
    this.suspects = suspects;
    this.reports = reports;
    this.views = views;
    this.players = players;
    this.audit = audit;
    this.ranking = ranking;
  }

  /** An open report, with the reported player's score and flags as in their evidence. */
  public record RankedReport(
      @Schema(examples = "omid") String username,
      @Schema(description = Evidence.PLAYER, examples = "omid") String player,
      int score,
      @Schema(enumeration = {"engine_moves", "engine_requests", "boosted", "throws_games"})
          List<String> flags,
      Report report) {}

  @GET
  @Path("reports")
  @Operation(summary = "List the open reports, the most suspect players' first")
  public Page<RankedReport> listReports(@BeanParam PageRequest page) {
    return ranking
        .rankedReports(page)
        .filter(place -> moderation.inReach(players.get(reports.findById(place.id()).playerId)))
        .map(
            place -> {
              ReportEntity row = reports.findById(place.id());
              Report report = Report.of(row, players);
              return new RankedReport(
                  report.username(),
                  Evidence.inPath(players.get(row.playerId)),
                  (int) place.key(),
                  List.of(ranking.findById(row.playerId).flags),
                  report);
            });
  }

  @GET
  @Path("suspects")
  @Operation(
      summary = "List the flagged and reported players, the most suspect first",
      description = "Nobody is banned automatically.")
  public Page<Evidence> listSuspects(@BeanParam PageRequest page) {
    return ranking
        .ranked(page)
        .filter(place -> moderation.inReach(players.get(place.id())))
        .map(place -> views.of(place.id(), DETAILS_IN_A_LIST));
  }

  @GET
  @Path("{player}/fair-play")
  @Operation(
      summary = "See the evidence on a player",
      description = "Replay a game at `/game/{gameId}/review` before you decide.")
  public Evidence getEvidence(@PathParam("player") @Parameter(example = "admin") String player) {
    return views.of(moderation.idInReach(player), EngineDetector.GAMES);
  }

  @POST
  @Path("{player}/dismiss")
  @Operation(
      summary = "Close the reports about a player, and take them off the list of suspects",
      description = "They return with a new report, or if they are still flagged ten games later.")
  public Evidence dismissSuspect(@PathParam("player") String player, ReasonRequest request) {
    UUID id = moderation.idInReach(player);
    suspects.dismiss(id);
    audit.record("dismiss", id, request.text(), List.of(id));
    return views.of(id, DETAILS_IN_A_LIST);
  }
}
