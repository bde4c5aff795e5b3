package org.quoridor.rating.notification.push;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.interaso.webpush.WebPush;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.quoridor.contracts.HappeningType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.notification.delivery.Channel;
import org.quoridor.rating.notification.delivery.Delivery;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.delivery.Outcome;
import org.quoridor.rating.notification.inbox.Notification;
import org.quoridor.rating.notification.inbox.NotificationConfig;

/** Web Push: RFC 8030, encrypted as in RFC 8291, and signed as in RFC 8292. */
@Singleton
class PushChannel implements Channel {
  static final String NAME = "push";

  /** Encrypting a push takes 3 ms, so more at once would take the cores from moves. */
  private static final int AT_ONCE = 24;

  private static final Duration LONGEST_TTL = Duration.ofDays(7);

  /** These can wait until a sleeping phone wakes by itself. */
  private static final Set<HappeningType> NOT_URGENT =
      Set.of(HappeningType.GAME_FINISH, HappeningType.REFUND);

  final PushServices services;
  private final OutboundHttp http = new OutboundHttp();

  /** A token lasts 12 hours, and Apple asks for no more than one an hour. */
  private final Cache<List<String>, String> tokens =
      Caffeine.newBuilder().maximumSize(1000).expireAfterWrite(Duration.ofHours(6)).build();

  private final VapidKeyRepository vapid;
  private final ServerClock clock;

  PushChannel(NotificationConfig config, VapidKeyRepository vapid, ServerClock clock) {
    services = new PushServices(config.pushOrigins().orElse(""));
    this.vapid = vapid;
    this.clock = clock;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Lane> lanes() {
    return services.lanes().stream().map(name -> new Lane(name, AT_ONCE, Duration.ZERO)).toList();
  }

  @Override
  public CompletableFuture<Outcome> send(Delivery delivery, Notification notification) {
    URI endpoint = URI.create(Objects.requireNonNull(delivery.address()));
    String site = Objects.requireNonNull(delivery.site());
    WebPush push = sender(site);
    String audience = PushServices.originOf(endpoint);
    String token =
        Objects.requireNonNull(
            tokens.get(
                List.of(site, audience),
                key -> push.getToken(audience, (int) Duration.ofHours(12).toSeconds())));
    long ttl =
        Math.min(
            LONGEST_TTL.toSeconds(),
            Duration.between(clock.now(), notification.expiresAt()).toSeconds());
    Map<String, String> headers =
        push.getHeadersWithToken(
            token,
            (int) Math.max(1, ttl),
            notification.tag(),
            NOT_URGENT.contains(delivery.stored().type())
                ? WebPush.Urgency.Normal
                : WebPush.Urgency.High);
    byte[] body =
        push.getBody(
            JsonObject.mapFrom(notification).put("unread", delivery.unread()).toBuffer().getBytes(),
            decode(Objects.requireNonNull(delivery.publicKey())),
            decode(Objects.requireNonNull(delivery.authSecret())));
    return http.post(
            endpoint, headers, body, HttpResponse.BodyHandlers.discarding(), OutboundHttp.TIMEOUT)
        .thenApply(this::outcome);
  }

  /**
   * The contact in a token is the site's own address, because Apple refuses one that is made up.
   */
  WebPush sender(String site) {
    return new WebPush("https://" + site, vapid.keys());
  }

  /** Browsers write keys in base64url, and some libraries in base64. */
  static byte[] decode(String key) {
    return Base64.getUrlDecoder().decode(key.strip().replace('+', '-').replace('/', '_'));
  }

  private Outcome outcome(HttpResponse<?> answer) {
    int status = answer.statusCode();
    if (status / 100 == 2) {
      return Outcome.SENT;
    }
    if (status == 404 || status == 410) {
      return Outcome.of(Outcome.Kind.GONE, "");
    }
    return Outcome.of(
        status == 408 || status == 429 || status >= 500 ? Outcome.Kind.RETRY : Outcome.Kind.REFUSED,
        answer,
        clock.now());
  }
}
