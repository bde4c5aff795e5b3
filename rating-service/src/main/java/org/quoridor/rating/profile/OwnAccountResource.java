package org.quoridor.rating.profile;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.quarkus.security.Authenticated;
import io.vertx.core.json.JsonObject;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.rating.RatingLimit;
import org.quoridor.rating.account.AccountRepository;
import org.quoridor.rating.leaderboard.LeaderboardRepository;
import org.quoridor.rating.notification.inbox.Language;
import org.quoridor.rating.notification.inbox.NotificationSettingsRepository;
import org.quoridor.rating.notification.inbox.NotifyRequest;
import org.quoridor.rating.notification.inbox.NotifySwitches;
import org.quoridor.rating.social.PreferenceService;

/** The caller's own account, preferences and lists. */
@Path("/api/v1/auth")
@Tag(name = "Accounts")
@Authenticated
@Transactional
public class OwnAccountResource {
  private final AccountRepository accounts;
  private final LeaderboardRepository leaderboard;
  private final PreferenceRepository directory;
  private final PreferenceService preferences;
  private final Caller caller;
  private final RateLimiter limiter;
  private final NotificationSettingsRepository notificationSettings;
  private final ExportRepository exports;

  OwnAccountResource(
      AccountRepository accounts,
      LeaderboardRepository leaderboard,
      PreferenceRepository directory,
      PreferenceService preferences,
      Caller caller,
      RateLimiter limiter,
      NotificationSettingsRepository notificationSettings,
      ExportRepository exports) {
    this.exports = exports;
    this.accounts = accounts;
    this.leaderboard = leaderboard;
    this.directory = directory;
    this.preferences = preferences;
    this.caller = caller;
    this.limiter = limiter;
    this.notificationSettings = notificationSettings;
  }

  /** The caller. */
  public record OwnAccount(
      String id,
      @Schema(examples = "ada") String username,
      boolean guest,
      boolean admin,
      boolean moderator,
      boolean bot,
      boolean hasRecoveryCode,
      @Schema(description = "The account has no recovery code, and can get one: tell its owner.")
          boolean needsRecoveryCode,
      LeaderboardRepository.PlayerRating rating,
      LeaderboardRepository.PlayerRatings ratings,
      PlayerPreferences preferences) {}

  /** What a player has chosen about contact with others. */
  public record PlayerPreferences(
      @Schema(
              enumeration = {"everyone", "following", "nobody"},
              description = "Whose challenges they take.")
          String challenges,
      @Schema(description = "Others see them as offline and not playing.") boolean hidePresence,
      @Schema(description = "They get no phrases in games.") boolean mutePhrases,
      @Schema(
              enumeration = {"en", "ru", "fa"},
              description = "That of their notifications.")
          String language,
      @JsonProperty("notify") NotifySwitches switches) {
    static PlayerPreferences of(
        Preferences stored, NotificationSettingsRepository.NotificationSettings notifications) {
      return new PlayerPreferences(
          WireFormat.of(stored.challenges()),
          stored.hidePresence(),
          stored.mutePhrases(),
          WireFormat.of(notifications.language()),
          notifications.switches());
    }
  }

  /** The preferences to change. Those left out stay as they are. */
  public record PreferencesRequest(
      @Schema(
              enumeration = {"everyone", "following", "nobody"},
              examples = "following")
          @Nullable String challenges,
      @Nullable Boolean hidePresence,
      @Nullable Boolean mutePhrases,
      @Schema(enumeration = {"en", "ru", "fa"}) @Nullable String language,
      @JsonProperty("notify") @Nullable NotifyRequest switches)
      implements JsonRequest {}

  @GET
  @Path("me")
  @Operation(summary = "Get your own account, rating and preferences")
  public OwnAccount getOwnAccount() {
    Player player = caller.player();
    Optional<AccountRepository.Account> account = accounts.withId(player.id());
    LeaderboardRepository.PlayerRatings ratings = leaderboard.ratingsOf(player.id());
    return new OwnAccount(
        player.id().toString(),
        player.username(),
        player.guest(),
        player.admin(),
        player.moderator(),
        player.bot(),
        account.filter(AccountRepository.Account::hasRecoveryCode).isPresent(),
        account.filter(AccountRepository.Account::needsRecoveryCode).isPresent(),
        ratings.live(),
        ratings,
        PlayerPreferences.of(directory.of(player.id()), notificationSettings.of(player.id())));
  }

  @PUT
  @Path("preferences")
  @Operation(
      summary =
          "Choose who may challenge you, hide your presence, mute phrases, or choose your"
              + " notifications")
  public PlayerPreferences setPreferences(PreferencesRequest request) {
    limiter.consume(RatingLimit.PREFERENCES_BY_PLAYER, caller.player().id());
    notificationSettings.change(
        caller.player().id(),
        request.language() == null ? null : Language.parse("language", request.language()),
        request.switches());
    return PlayerPreferences.of(
        preferences.set(
            caller.player().id(),
            WireFormat.parseNullable(
                Preferences.ChallengesFrom.class, "challenges", request.challenges()),
            request.hidePresence(),
            request.mutePhrases()),
        notificationSettings.of(caller.player().id()));
  }

  @GET
  @Path("following")
  @Operation(summary = "List all the players you follow, the latest first")
  public Page<PlayerResource.Profile> listFollowing() {
    return profiles(directory.of(caller.player().id()).following());
  }

  @GET
  @Path("blocked")
  @Operation(summary = "List all the players you block, the latest first")
  public Page<PlayerResource.Profile> listBlocked() {
    return profiles(directory.of(caller.player().id()).blocked());
  }

  /** This is the part {@code account}. The gateway adds the other services' parts. */
  @GET
  @Path("export")
  @Costly
  @Operation(
      summary = "Download all your own data",
      description = "It has no secret, no report by someone else, and no fair-play evidence.")
  @APIResponse(
      responseCode = "200",
      description = "An object with `account`, `matchmaking` and `play`.",
      content =
          @Content(
              mediaType = MediaType.APPLICATION_JSON,
              schema = @Schema(type = SchemaType.OBJECT)))
  @Extension(name = ERRORS, value = "forbidden")
  public Map<String, Object> exportOwnData() {
    UUID player = caller.loggedIn().id();
    limiter.consume(RatingLimit.DATA_EXPORTS_BY_PLAYER, player);
    Preferences lists = directory.of(player);
    Map<String, Object> data = JsonObject.mapFrom(getOwnAccount()).getMap();
    data.put("createdAt", accounts.withId(player).orElseThrow().createdAt());
    data.put(
        "following", accounts.existing(lists.following()).stream().map(Player::username).toList());
    data.put("blocked", accounts.existing(lists.blocked()).stream().map(Player::username).toList());
    data.putAll(exports.of(player));
    return data;
  }

  private Page<PlayerResource.Profile> profiles(List<UUID> ids) {
    Map<UUID, LeaderboardRepository.PlayerRatings> ratings = leaderboard.ratingsOf(ids);
    return new Page<>(accounts.existing(ids), null)
        .map(
            player ->
                PlayerResource.Profile.of(
                    player, Objects.requireNonNull(ratings.get(player.id()))));
  }
}
