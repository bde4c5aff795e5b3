package org.quoridor.rating.admin;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.admin.AuditRepository;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.rating.account.AccountRepository;
import org.quoridor.rating.account.AccountSearchRepository;
import org.quoridor.rating.account.ModerationService;
import org.quoridor.rating.fairplay.SuspectService;
import org.quoridor.rating.leaderboard.LeaderboardRepository;
import org.quoridor.rating.ledger.RefundPreviewer;
import org.quoridor.rating.ledger.RefundService;

/** What the staff do to one player. */
@Path("/api/v1/admin/players")
@Tag(
    name = "Admin: players",
    description =
        "`{player}` is a username or an id. A moderator may handle reports, bans and names, except"
            + " those of the staff.")
@RolesAllowed(AccessToken.ADMIN)
@Transactional
public class PlayerAdminResource {
  private final AccountRepository accounts;
  private final ModerationService moderation;
  private final LeaderboardRepository leaderboard;
  private final AuditRepository audit;
  private final AccountSearchRepository search;
  private final RefundService refunds;
  private final SuspectService suspects;
  private final RefundPreviewer previewer;

  PlayerAdminResource(
      AccountRepository accounts,
      ModerationService moderation,
      LeaderboardRepository leaderboard,
      AuditRepository audit,
      AccountSearchRepository search,
      RefundService refunds,
      RefundPreviewer previewer,
      SuspectService suspects) {
    this.refunds = refunds;
    this.search = search;
    this.accounts = accounts;
    this.moderation = moderation;
    this.leaderboard = leaderboard;
    this.audit = audit;
    this.suspects = suspects;
    this.previewer = previewer;
  }

  /** An account, as an admin sees it. */
  public record AccountDetails(
      String id,
      String username,
      @Schema(enumeration = {"active", "banned", "erased"}) String status,
      boolean guest,
      boolean admin,
      boolean moderator,
      boolean bot,
      Instant createdAt,
      LeaderboardRepository.PlayerRating rating,
      LeaderboardRepository.PlayerRatings ratings) {}

  /** Why a player is banned, and whether their wins are undone. */
  @Schema(examples = "{\"reason\": \"\", \"refund\": false}")
  public record BanRequest(
      @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason,
      @Schema(
              description = "Void every rated game that they won, and refund the losers.",
              examples = "false")
          @Nullable Boolean refund)
      implements JsonRequest {}

  /** Why a ban is lifted, and whether the wins that it voided are given back. */
  @Schema(examples = "{\"reason\": \"\", \"restore\": false}")
  public record UnbanRequest(
      @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason,
      @Schema(
              description =
                  "Restore the games that the ban voided, with their ratings and tournament"
                      + " points.")
          @Nullable Boolean restore)
      implements JsonRequest {}

  /** A player's new name. */
  @Schema(examples = "{\"username\": \"\", \"reason\": \"\"}")
  public record RenameRequest(
      @Schema(description = "If it is empty or left out, a neutral one such as `player-48392017`.")
          @Nullable String username,
      @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason)
      implements JsonRequest {}

  /** A password that is shown this once. */
  public record NewPassword(String password) {}

  @GET
  @Operation(summary = "Find players, newest first")
  @RolesAllowed(AccessToken.STAFF)
  public Page<AccountDetails> find(
      @QueryParam("name") @Parameter(description = "How the name starts.") @Nullable String name,
      @QueryParam("status")
          @Schema(
              implementation = String.class,
              enumeration = {"active", "banned", "erased"})
          List<String> status,
      @BeanParam PageRequest page) {
    Set<Player.Status> statuses =
        status.isEmpty()
            ? Set.of(Player.Status.values())
            : WireFormat.parseAll(Player.Status.class, "status", status);
    Page<AccountRepository.Account> found =
        search
            .find(Objects.requireNonNullElse(name, ""), statuses, page)
            .filter(account -> moderation.inReach(account.player()));
    Map<UUID, LeaderboardRepository.PlayerRatings> ratings =
        leaderboard.ratingsOf(found.items().stream().map(it -> it.player().id()).toList());
    return found.map(
        account -> details(account, Objects.requireNonNull(ratings.get(account.player().id()))));
  }

  @GET
  @Path("{player}")
  @Operation(summary = "Inspect a player")
  @RolesAllowed(AccessToken.STAFF)
  public AccountDetails inspect(@PathParam("player") @Parameter(example = "admin") String player) {
    AccountRepository.Account account = account(player);
    return details(account, leaderboard.ratingsOf(account.player().id()));
  }

  @POST
  @Path("{player}/ban")
  @RolesAllowed(AccessToken.STAFF)
  @Operation(
      summary = "Ban a player",
      description =
          "It takes effect within seconds, and the refund preview lists all that it does. A player"
              + " who is banned already, or erased, can still be banned with `refund`.")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails ban(@PathParam("player") String player, BanRequest request) {
    ReasonRequest reason = new ReasonRequest(request.reason());
    boolean refund = Boolean.TRUE.equals(request.refund());
    UUID id = moderation.idInReach(player);
    Player.Status before = statusOf(id);
    boolean refundsOnly = refund && before == Player.Status.ERASED;
    if (!refundsOnly) {
      act("ban", player, reason, moderation::ban);
    }
    if (before == Player.Status.ACTIVE) {
      refunds.forgetEarlierBans(id);
    }
    if (refund) {
      audit.record(
          "void_wins",
          id,
          ("Games: " + refunds.voidWinsOf(id) + ". " + reason.text()).strip(),
          List.of(id));
    }
    if (refundsOnly) {
      suspects.dismiss(id);
    }
    return inspect(id.toString());
  }

  @GET
  @Path("{player}/refund-preview")
  @RolesAllowed(AccessToken.STAFF)
  @Transactional(Transactional.TxType.NOT_SUPPORTED)
  @Operation(
      summary = "See what a ban with a refund would change",
      description = "After a ban or an unban, `pending` counts down as the refunds are made.")
  public RefundPreviewer.RefundPreview previewRefund(
      @PathParam("player") @Parameter(example = "admin") String player) {
    return previewer.preview(moderation.idInReach(player));
  }

  @POST
  @Path("{player}/unban")
  @RolesAllowed(AccessToken.STAFF)
  @Operation(
      summary = "Lift a ban",
      description =
          "With `restore`, the wins that the ban voided count again. That also works after an"
              + " earlier unban. Forfeited games stay lost; void them if need be.")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails unban(@PathParam("player") String player, UnbanRequest request) {
    ReasonRequest reason = new ReasonRequest(request.reason());
    boolean restore = Boolean.TRUE.equals(request.restore());
    UUID id = moderation.idInReach(player);
    if (!restore || statusOf(id) != Player.Status.ERASED) {
      act("unban", player, reason, moderation::unban);
    }
    refunds.countWinsOf(id);
    if (restore) {
      audit.record(
          "restore_wins",
          id,
          ("Games: " + refunds.restoreWinsOf(id) + ". " + reason.text()).strip(),
          List.of(id));
    }
    return inspect(id.toString());
  }

  private Player.Status statusOf(UUID id) {
    return accounts.lockStatus(id);
  }

  @POST
  @Path("{player}/grant-admin")
  @Operation(summary = "Make a player an admin")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails grantAdmin(@PathParam("player") String player, ReasonRequest request) {
    return act("grant_admin", player, request, id -> moderation.setAdmin(id, true));
  }

  @POST
  @Path("{player}/revoke-admin")
  @Operation(summary = "Take the admin role away")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails revokeAdmin(@PathParam("player") String player, ReasonRequest request) {
    return act("revoke_admin", player, request, id -> moderation.setAdmin(id, false));
  }

  @POST
  @Path("{player}/grant-moderator")
  @Operation(
      summary = "Make a player a moderator",
      description = "They handle reports, bans, names and tournaments, from the site's own pages.")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails grantModerator(@PathParam("player") String player, ReasonRequest request) {
    return act("grant_moderator", player, request, id -> moderation.setModerator(id, true));
  }

  @POST
  @Path("{player}/revoke-moderator")
  @Operation(summary = "Take the moderator's role away")
  @Extension(name = ERRORS, value = "wrong_state")
  public AccountDetails revokeModerator(@PathParam("player") String player, ReasonRequest request) {
    return act("revoke_moderator", player, request, id -> moderation.setModerator(id, false));
  }

  @POST
  @Path("{player}/rename")
  @RolesAllowed(AccessToken.STAFF)
  @Operation(
      summary = "Replace a player's name everywhere",
      description = "Nobody else can take the old one. To undo it, give them that name again.")
  @Extension(name = ERRORS, value = "wrong_state invalid_username username_taken")
  public AccountDetails rename(@PathParam("player") String player, RenameRequest request) {
    Player before = account(player).player();
    String name =
        moderation.rename(
            before.id(),
            Optional.ofNullable(request.username()).filter(typed -> !typed.isBlank()).orElse(null));
    audit.record(
        "rename",
        before.id(),
        "From %s to %s. %s"
            .formatted(before.username(), name, new ReasonRequest(request.reason()).text())
            .strip(),
        List.of(before.id()));
    return inspect(before.id().toString());
  }

  @POST
  @Path("{player}/reset-password")
  @Operation(
      summary = "Give a player a random password",
      description = "It logs them out everywhere. The password is shown only in this answer.")
  @Extension(name = ERRORS, value = "wrong_state")
  public NewPassword resetPassword(@PathParam("player") String player, ReasonRequest request) {
    UUID id = account(player).player().id();
    audit.record("reset_password", id, request.text(), List.of(id));
    return new NewPassword(moderation.resetPassword(id));
  }

  private AccountDetails act(
      String action, String player, ReasonRequest request, Consumer<UUID> change) {
    UUID id = account(player).player().id();
    change.accept(id);
    audit.record(action, id, request.text(), List.of(id));
    return inspect(id.toString());
  }

  private AccountRepository.Account account(String player) {
    return accounts.withId(moderation.idInReach(player)).orElseThrow();
  }

  private static AccountDetails details(
      AccountRepository.Account account, LeaderboardRepository.PlayerRatings ratings) {
    Player player = account.player();
    return new AccountDetails(
        player.id().toString(),
        player.username(),
        WireFormat.of(player.status()),
        player.guest(),
        player.admin(),
        player.moderator(),
        player.bot(),
        account.createdAt(),
        ratings.live(),
        ratings);
  }
}
