package org.quoridor.game.hub;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.auth.AccessToken;

/**
 * One client's stream.
 *
 * @param <S> what the stream's feature keeps for it
 */
public final class Subscriber<S> {
  final ClientConnection connection;
  final StreamLimits.Reservation reservation;
  final Instant connectedAt;

  /** Set before the socket's next message is handled, so that message uses the new token. */
  volatile @Nullable AccessToken token;

  /** When it was told that its token's key is revoked, by {@link ServerClock#elapsed}. */
  volatile @Nullable Duration keyRevokedAt;

  volatile @Nullable Topic<S> topic;
  private final S state;

  Subscriber(
      S state, ClientConnection connection, StreamLimits.Reservation reservation, Instant now) {
    this.state = state;
    this.connection = connection;
    this.reservation = reservation;
    this.connectedAt = now;
  }

  public S state() {
    return state;
  }

  public String address() {
    return reservation.address;
  }

  public Optional<UUID> player() {
    return Optional.ofNullable(token).map(it -> it.issuedTo().id());
  }

  public boolean isClosed() {
    return reservation.released;
  }

  /** Sends at once. To keep its order among the topic's messages, call it on the hub's thread. */
  public void send(String message) {
    connection.send(message);
  }
}
