package org.quoridor.rating.notification.push;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import com.interaso.webpush.WebPush;
import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.UriInfo;
import java.net.URI;
import java.util.Base64;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.db.Transactions;
import org.quoridor.rating.RatingLimit;
import org.quoridor.rating.account.Logins;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.delivery.Subscription;
import org.quoridor.rating.notification.delivery.SubscriptionRepository;
import org.quoridor.rating.notification.inbox.NotificationConfig;

/** Subscribes browsers to Web Push. */
@Path("/api/v1/notifications/push")
@Tag(name = "Notifications")
public class PushResource {
  private static final int BROWSERS_PER_PLAYER = 10;
  private static final int PUBLIC_KEY_BYTES = 65;
  private static final int AUTH_SECRET_BYTES = 16;

  private final PushChannel channel;
  private final VapidKeyRepository vapid;
  private final SubscriptionRepository subscriptions;
  private final Logins logins;
  private final NotificationConfig config;
  private final Transactions transactions;
  private final Caller caller;
  private final RateLimiter limiter;

  PushResource(
      PushChannel channel,
      VapidKeyRepository vapid,
      SubscriptionRepository subscriptions,
      Logins logins,
      NotificationConfig config,
      Transactions transactions,
      Caller caller,
      RateLimiter limiter) {
    this.channel = channel;
    this.vapid = vapid;
    this.subscriptions = subscriptions;
    this.logins = logins;
    this.config = config;
    this.transactions = transactions;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** The server's VAPID key. */
  public record PushKey(
      @Schema(description = "In base64url: a browser's `applicationServerKey`.")
          String publicKey) {}

  /** A browser's `PushSubscription.toJSON()`. */
  public record PushSubscriptionRequest(
      @NotNull @Size(max = 2000) @Schema(examples = "https://fcm.googleapis.com/fcm/send/abc")
          String endpoint,
      @Schema(nullable = true, description = "It is ignored.") @Nullable Long expirationTime,
      @Valid @Schema(description = "Needed to subscribe.") @Nullable PushKeysRequest keys)
      implements JsonRequest {}

  /** The keys with which pushes are encrypted, in base64url. */
  public record PushKeysRequest(
      @NotNull @Size(max = 100) String p256dh, @NotNull @Size(max = 100) String auth) {}

  @GET
  @Path("key")
  @PermitAll
  @Operation(summary = "Get the key with which a browser subscribes")
  public PushKey getPushKey() {
    return new PushKey(
        Base64.getUrlEncoder()
            .withoutPadding()
            .encodeToString(vapid.keys().getApplicationServerKey()));
  }

  @PUT
  @Authenticated
  @Operation(
      summary = "Have your notifications pushed to a browser",
      description =
          "The endpoint must be a browser's own push service, or one that the operator lists. You"
              + " keep your ten newest. It ends with this login.")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  @Extension(name = ERRORS, value = "forbidden")
  public void subscribeToPush(PushSubscriptionRequest request, @Context UriInfo address) {
    Player player = caller.loggedIn();
    limiter.consume(RatingLimit.SUBSCRIPTIONS_BY_PLAYER, player.id());
    String endpoint = request.endpoint().strip();
    String lane =
        channel
            .services
            .laneOf(endpoint)
            .orElseThrow(
                () ->
                    CommonError.BAD_REQUEST.because(
                        "Field \"endpoint\" is not at a browser's push service, or at one of this"
                            + " server's QUORIDOR_PUSH_ORIGINS."));
    String site =
        config
            .publicUrl()
            .flatMap(OutboundHttp::parse)
            .map(URI::getHost)
            .or(() -> Optional.ofNullable(address.getBaseUri().getHost()))
            .orElse("localhost");
    PushKeysRequest keys = usable(request.keys(), site);
    transactions.run(
        () ->
            subscriptions.put(
                new Subscription(
                    player,
                    PushChannel.NAME,
                    lane,
                    endpoint,
                    new Subscription.Browser(
                        logins.lockCurrent(), keys.p256dh(), keys.auth(), site)),
                BROWSERS_PER_PLAYER));
  }

  /** Only encrypting with a key shows that it is on the curve. */
  private PushKeysRequest usable(@Nullable PushKeysRequest keys, String site) {
    if (keys == null) {
      throw CommonError.BAD_REQUEST.because("Field \"keys\" is required.");
    }
    WebPush sender = channel.sender(site);
    try {
      byte[] publicKey = PushChannel.decode(keys.p256dh());
      byte[] secret = PushChannel.decode(keys.auth());
      if (publicKey.length == PUBLIC_KEY_BYTES && secret.length == AUTH_SECRET_BYTES) {
        sender.getBody(new byte[0], publicKey, secret);
        return keys;
      }
    } catch (Exception e) {
      // The library is in Kotlin, and so declares none of its exceptions.
      throw unusableKeys();
    }
    throw unusableKeys();
  }

  private static ApiException unusableKeys() {
    return CommonError.BAD_REQUEST.because(
        "Field \"keys.p256dh\" must be a P-256 public key of 65 bytes, and \"keys.auth\" 16 bytes,"
            + " both in base64url.");
  }

  @DELETE
  @Authenticated
  @Operation(summary = "Stop the pushes to a browser")
  @APIResponse(responseCode = "204", description = "Done. Repeating it changes nothing.")
  public void unsubscribeFromPush(PushSubscriptionRequest request) {
    subscriptions.deleteOf(caller.player().id(), PushChannel.NAME, request.endpoint().strip());
  }
}
