package org.quoridor.rating.admin;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.admin.BaseAdminResource;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Inbox;
import org.quoridor.rating.account.SigningKeys;
import org.quoridor.rating.ledger.LedgerRepository;
import org.quoridor.rating.notification.NotificationReport;

/** What admins do to rating-service as a whole. */
@Path("/api/v1/admin/players")
@Tag(name = "Admin: players")
@RolesAllowed(AccessToken.ADMIN)
public class RatingAdminResource extends BaseAdminResource {

  private final LedgerRepository ledger;
  private final SigningKeys keys;
  private final ServerClock clock;
  private final OverviewRepository overview;
  private final NotificationReport notifications;

  RatingAdminResource(
      LedgerRepository ledger,
      SigningKeys keys,
      ServerClock clock,
      OverviewRepository overview,
      NotificationReport notifications) {
    this.ledger = ledger;
    this.keys = keys;
    this.clock = clock;
    this.overview = overview;
    this.notifications = notifications;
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
              description = "The share of the last 10,000 games of `live` that the first seat won.",
              examples = "0.52")
          @Nullable Double firstSeatScore,
      Inbox.EventBacklog events,
      NotificationReport.NotificationsOverview notifications) {}

  /** The key that signs from now on. */
  public record NewSigningKey(String keyId) {}

  @GET
  @Path("overview")
  @Operation(summary = "See the numbers of players and flags, and the event backlog")
  public PlayersOverview overview() {
    OverviewRepository.Counts counts = overview.counts(clock.now().minus(Duration.ofDays(1)));
    return new PlayersOverview(
        counts.registered(),
        counts.guests(),
        counts.banned(),
        counts.onLeaderboard(),
        counts.flags(),
        counts.openReports(),
        counts.suspects(),
        counts.pendingRefunds(),
        ledger.firstSeatScore().orElse(null),
        inbox.backlog(),
        notifications.overview());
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
