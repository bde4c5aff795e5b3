package org.quoridor.game.hub;

import io.vertx.core.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.api.StreamMessage;

/**
 * One subject's subscribers on this replica. Only the hub's thread changes it or sends on it.
 *
 * @param <S> what the topic's feature keeps for each subscriber
 */
public abstract class Topic<S> {
  final Map<Subscriber, S> subscribers = new ConcurrentHashMap<>(4);
  private final UUID id;
  private final Hub hub;

  protected Topic(UUID id, Hub hub) {
    this.id = id;
    this.hub = hub;
  }

  public final UUID id() {
    return id;
  }

  /** Called once the subscriber has been added, to send it the present state. */
  protected abstract void onSubscribe(Subscriber subscriber, S state);

  /** Called once a subscription has ended, or another of the same subscriber has replaced it. */
  protected void onUnsubscribe(S state) {}

  /** Whether the player's connections are sent each message ahead of all others. */
  protected boolean isParticipant(UUID player) {
    return false;
  }

  /** When the subject came to an end. A stream that serves it alone is closed two minutes later. */
  protected Optional<Instant> endedAt() {
    return Optional.empty();
  }

  /** Any thread may read it. */
  public final Map<Subscriber, S> subscribers() {
    return Collections.unmodifiableMap(subscribers);
  }

  protected final void unsubscribe(Subscriber subscriber) {
    hub.unsubscribe(subscriber, this);
  }

  protected final void broadcast(StreamMessage message) {
    encode((subscriber, state) -> message, Json::encode).run();
  }

  /**
   * Encodes each variant of a message once, however many subscribers get it. Those whose variant is
   * null get none. Nothing is sent until the result is run.
   */
  protected final <V> Runnable encode(
      BiFunction<Subscriber, S, @Nullable V> variant, Function<V, String> encoder) {
    Map<V, String> encoded = new HashMap<>(4);
    List<Map.Entry<ClientConnection, String>> players = new ArrayList<>(2);
    List<Map.Entry<ClientConnection, String>> audience = new ArrayList<>();
    subscribers.forEach(
        (subscriber, state) -> {
          V wanted = variant.apply(subscriber, state);
          if (wanted != null) {
            (subscriber.player().filter(this::isParticipant).isPresent() ? players : audience)
                .add(Map.entry(subscriber.connection, encoded.computeIfAbsent(wanted, encoder)));
          }
        });
    return () -> {
      players.forEach(it -> it.getKey().send(it.getValue()));
      sendTo(audience);
    };
  }

  private void sendTo(List<Map.Entry<ClientConnection, String>> audience) {
    if (audience.size() <= SpectatorPacer.SLICE) {
      audience.forEach(it -> it.getKey().send(it.getValue()));
    } else {
      audience.forEach(it -> it.getKey().hold(it.getValue()));
      hub.pacer.flushSoon(audience.stream().map(Map.Entry::getKey).toList());
    }
  }
}
