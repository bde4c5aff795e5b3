package org.quoridor.game.hub;

import io.vertx.core.json.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.db.ServerClock;

/** One client's stream, which may be subscribed to several topics. */
public final class Subscriber {
  final ClientConnection connection;
  final StreamLimits.Reservation reservation;
  final Instant connectedAt;
  final Set<Topic<?>> topics = ConcurrentHashMap.newKeySet();

  /** Set before the socket's next message is handled, so that message uses the new token. */
  volatile @Nullable Credentials credentials;

  /** When it was told that its token's key is revoked, by {@link ServerClock#elapsed}. */
  volatile @Nullable Duration keyRevokedAt;

  /** It opened without a token on a server for members, so it gets nothing until it sends one. */
  volatile boolean held;

  Subscriber(ClientConnection connection, StreamLimits.Reservation reservation, Instant now) {
    this.connection = connection;
    this.reservation = reservation;
    this.connectedAt = now;
  }

  /** An access token that has been verified, and its text. */
  public record Credentials(AccessToken token, String text) {
    public UUID player() {
      return token.issuedTo().id();
    }
  }

  public String address() {
    return reservation.address;
  }

  public Optional<UUID> player() {
    return Optional.ofNullable(credentials).map(Credentials::player);
  }

  public boolean isClosed() {
    return reservation.released;
  }

  /** Sends at once. To keep its order among a topic's messages, call it on the hub's thread. */
  public void send(String message) {
    connection.send(message);
  }

  public void send(StreamMessage message) {
    send(Json.encode(message));
  }

  public boolean isBotAccount() {
    return Optional.ofNullable(credentials).filter(it -> it.token().issuedTo().bot()).isPresent();
  }
}
