package org.quoridor.rating.notification.webhook;

import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.quoridor.contracts.Player;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.rating.notification.delivery.Channel;
import org.quoridor.rating.notification.delivery.Delivery;
import org.quoridor.rating.notification.delivery.OutboundHttp;
import org.quoridor.rating.notification.delivery.Outcome;
import org.quoridor.rating.notification.inbox.Notification;
import org.quoridor.rating.notification.inbox.NotificationConfig;
import org.quoridor.rating.notification.inbox.StoredNotification;

/**
 * Posts every notification and announcement to the operator's URL, signed as Standard Webhooks
 * says.
 */
@Singleton
class WebhookChannel implements Channel {
  private static final Lane LANE = new Lane("webhook", 16, Duration.ZERO);
  private static final int MIN_SECRET_BYTES = 24;

  private final OutboundHttp http = new OutboundHttp();
  private final Optional<Receiver> receiver;
  private final NotificationConfig config;
  private final PlayerRepository players;
  private final ServerClock clock;

  WebhookChannel(NotificationConfig config, PlayerRepository players, ServerClock clock) {
    this.config = config;
    this.players = players;
    this.clock = clock;
    receiver =
        config
            .webhookUrl()
            .map(
                url ->
                    new Receiver(
                        OutboundHttp.setting("QUORIDOR_WEBHOOK_URL", url),
                        key(config.webhookSecret().orElse(""))));
  }

  private record Receiver(URI url, SecretKeySpec key) {}

  static SecretKeySpec key(String secret) {
    String encoded = secret.strip().replaceFirst("^whsec_", "").replaceFirst("=+$", "");
    if (!encoded.matches("[A-Za-z0-9+/]*")
        || encoded.length() % 4 == 1
        || encoded.length() * 3 / 4 < MIN_SECRET_BYTES) {
      throw new ConfigurationException(
          "QUORIDOR_WEBHOOK_SECRET must be at least "
              + MIN_SECRET_BYTES
              + " bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)");
    }
    return new SecretKeySpec(Base64.getDecoder().decode(encoded), "HmacSHA256");
  }

  @Override
  public String name() {
    return "webhook";
  }

  @Override
  public List<Lane> lanes() {
    return receiver.map(any -> LANE).stream().toList();
  }

  @Override
  public Optional<Lane> operatorLane(StoredNotification notification) {
    return receiver.map(any -> LANE);
  }

  @Override
  public CompletableFuture<Outcome> send(Delivery delivery, Notification notification) {
    Optional<Player> player = Optional.ofNullable(delivery.stored().playerId()).map(players::get);
    String body =
        Json.encode(
            new WebhookPayload(
                (player.isPresent() ? "notification." : "announcement.") + notification.type(),
                notification.at(),
                new WebhookPayload.WebhookData(
                    player.map(it -> it.id().toString()).orElse(null),
                    player.map(Player::username).orElse(null),
                    config.link(notification.url()).orElse(null),
                    notification)));
    String timestamp = String.valueOf(clock.now().getEpochSecond());
    Map<String, String> headers =
        Map.of(
            "Content-Type",
            "application/json",
            "webhook-id",
            notification.id(),
            "webhook-timestamp",
            timestamp,
            "webhook-signature",
            "v1," + sign(notification.id() + "." + timestamp + "." + body));
    return http.post(
            receiver.orElseThrow().url(),
            headers,
            body.getBytes(StandardCharsets.UTF_8),
            HttpResponse.BodyHandlers.discarding(),
            OutboundHttp.TIMEOUT)
        .thenApply(
            answer ->
                answer.statusCode() / 100 == 2
                    ? Outcome.SENT
                    : Outcome.of(
                        answer.statusCode() == 410 ? Outcome.Kind.REFUSED : Outcome.Kind.RETRY,
                        answer,
                        clock.now()));
  }

  private String sign(String content) {
    SecretKeySpec key = receiver.orElseThrow().key();
    try {
      Mac mac = Mac.getInstance(key.getAlgorithm());
      mac.init(key);
      return Base64.getEncoder()
          .encodeToString(mac.doFinal(content.getBytes(StandardCharsets.UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
