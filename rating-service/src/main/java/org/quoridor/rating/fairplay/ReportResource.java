package org.quoridor.rating.fairplay;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.rating.RatingLimit;
import org.quoridor.rating.account.AccountRepository;

/** Players report each other. */
@Path("/api/v1/reports")
@Tag(name = "Players")
@Authenticated
public class ReportResource {
  private final SuspectService suspects;
  private final AccountRepository accounts;
  private final PlayerRepository players;
  private final Caller caller;
  private final RateLimiter limiter;

  ReportResource(
      SuspectService suspects,
      AccountRepository accounts,
      PlayerRepository players,
      Caller caller,
      RateLimiter limiter) {
    this.suspects = suspects;
    this.accounts = accounts;
    this.players = players;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** Who is reported, and for what. */
  @Schema(examples = "{\"username\": \"omid\", \"reason\": \"engine\"}")
  public record ReportRequest(
      @NotNull @Size(max = 100) @Schema(description = "A username or an id.") String username,
      @NotNull @Schema(enumeration = {"engine", "boosting", "stalling", "name", "other"})
          String reason,
      @Nullable String gameId,
      @Size(max = 500) @Schema(description = "Only admins and moderators read it.")
          @Nullable String text)
      implements JsonRequest {}

  @POST
  @ResponseStatus(201)
  @Operation(
      summary = "Report a player to the admins",
      description = "The player is not told. Repeating a report adds nothing.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = Report.class,
      responseCode = "201",
      responseDescription = "The report.")
  @Extension(name = ERRORS, value = "not_found list_full")
  public Report reportPlayer(ReportRequest request) {
    ReportReason reason = WireFormat.parse(ReportReason.class, "reason", request.reason());
    String gameId = Objects.requireNonNullElse(request.gameId(), "").strip();
    UUID game =
        gameId.isEmpty()
            ? null
            : WireFormat.id(gameId)
                .orElseThrow(
                    () -> CommonError.BAD_REQUEST.because("\"gameId\" must be the id of a game."));
    UUID reporter = caller.player().id();
    UUID player = accounts.idOf(request.username());
    if (player.equals(reporter)) {
      throw CommonError.BAD_REQUEST.because("You cannot report yourself.");
    }
    limiter.consume(RatingLimit.REPORTS_BY_PLAYER, reporter);
    limiter.consume(RatingLimit.REPORTS_BY_ADDRESS, caller.address());
    return Report.of(
        suspects.report(
            reporter, player, reason, game, Objects.requireNonNullElse(request.text(), "").strip()),
        players);
  }
}
