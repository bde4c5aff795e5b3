package org.quoridor.game.hub;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One subject's subscribers on this replica. Only the hub's thread changes it or sends on it.
 *
 * @param <S> what the topic's feature keeps for each subscriber
 */
public abstract class Topic<S> {
  final Set<Subscriber<S>> subscribers = ConcurrentHashMap.newKeySet();
  final String name;

  /** Set by the hub with the first subscriber. */
  @Nullable SpectatorPacer pacer;

  /** The name is the kind of subject and its id, with a colon between them. */
  protected Topic(String name) {
    this.name = name;
  }

  /** Sends a new subscriber the present state. */
  protected abstract void sendInitialState(Subscriber<S> subscriber);

  /** The players whose connections are sent each message ahead of all others. */
  protected abstract Collection<UUID> participants();

  /** When the subject came to an end. Its streams are closed two minutes later. */
  protected Optional<Instant> endedAt() {
    return Optional.empty();
  }

  protected final Collection<Subscriber<S>> subscribers() {
    return subscribers;
  }

  public final boolean hasSubscriber(UUID player) {
    return subscribers.stream()
        .anyMatch(subscriber -> subscriber.player().filter(player::equals).isPresent());
  }

  public final void broadcast(String message) {
    encode(subscriber -> message, same -> same).run();
  }

  /**
   * Encodes each variant of a message once, however many subscribers get it. Nothing is sent until
   * the result is run.
   */
  protected final <V> Runnable encode(
      Function<Subscriber<S>, V> variant, Function<V, String> encoder) {
    Collection<UUID> first = participants();
    Map<V, String> encoded = new HashMap<>();
    List<Map.Entry<ClientConnection, String>> players = new ArrayList<>();
    List<Map.Entry<ClientConnection, String>> audience = new ArrayList<>();
    for (Subscriber<S> subscriber : subscribers) {
      String message = encoded.computeIfAbsent(variant.apply(subscriber), encoder);
      (subscriber.player().filter(first::contains).isPresent() ? players : audience)
          .add(Map.entry(subscriber.connection, message));
    }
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
      Objects.requireNonNull(pacer).flushSoon(audience.stream().map(Map.Entry::getKey).toList());
    }
  }
}
