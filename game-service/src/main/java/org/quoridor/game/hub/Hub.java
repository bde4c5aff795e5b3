package org.quoridor.game.hub;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * This replica's streams and topics. One thread does all the sending, in the order asked, so
 * messages keep their order and no publisher waits for a client. That thread must not block.
 */
@Singleton
public class Hub implements Executor {
  final SpectatorPacer pacer;
  final Set<Subscriber> subscribers = ConcurrentHashMap.newKeySet();
  private final Map<Key, Topic<?>> topics = new ConcurrentHashMap<>();
  private final Executor thread;
  private volatile boolean draining;

  Hub(BackgroundJobs jobs) {
    thread = jobs.executor("hub");
    pacer = new SpectatorPacer(jobs.executor("spectators"));
  }

  private record Key(Class<?> type, UUID id) {}

  /** Runs a task on the hub's thread, after those before it. */
  @Override
  public void execute(Runnable task) {
    thread.execute(task);
  }

  /** The topic, if it has subscribers on this replica. */
  public <T extends Topic<?>> Optional<T> topic(Class<T> type, UUID id) {
    return Optional.ofNullable(type.cast(topics.get(new Key(type, id))));
  }

  public <T extends Topic<?>> Stream<T> topics(Class<T> type) {
    return topics.values().stream().filter(type::isInstance).map(type::cast);
  }

  public <T extends Topic<?>> List<T> topicsOf(Subscriber subscriber, Class<T> type) {
    return subscriber.topics.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Runs the action on the hub's thread, if the topic has subscribers on this replica. */
  public <T extends Topic<?>> void publish(Class<T> type, UUID id, Consumer<T> action) {
    if (topic(type, id).isPresent()) {
      execute(() -> topic(type, id).ifPresent(action));
    }
  }

  /**
   * Subscribes to a topic, or replaces the state of a subscription. Call it on the hub's thread.
   *
   * @param create makes the topic, if it has no subscriber yet
   */
  public <S, T extends Topic<S>> void subscribe(
      Subscriber subscriber, Class<T> type, UUID id, Supplier<T> create, S state) {
    if (subscriber.isClosed()) {
      return;
    }
    T topic = topic(type, id).orElseGet(create);
    if (!subscriber.topics.contains(topic)) {
      subscriber.reservation.addSubscription();
      subscriber.topics.add(topic);
    }
    topics.put(new Key(type, id), topic);
    S replaced = topic.subscribers.put(subscriber, state);
    try {
      topic.onSubscribe(subscriber, state);
    } finally {
      if (replaced != null) {
        topic.onUnsubscribe(replaced);
      }
    }
  }

  /** Call it on the hub's thread. */
  public <S> void unsubscribe(Subscriber subscriber, Topic<S> topic) {
    S state = topic.subscribers.remove(subscriber);
    if (state != null) {
      subscriber.topics.remove(topic);
      subscriber.reservation.removeSubscription();
      if (topic.subscribers.isEmpty()) {
        topics.remove(new Key(topic.getClass(), topic.id()));
      }
      topic.onUnsubscribe(state);
    }
  }

  void closed(Subscriber subscriber) {
    subscribers.remove(subscriber);
    execute(() -> subscriber.topics.forEach(topic -> unsubscribe(subscriber, topic)));
  }

  /** Sends a message after all those already queued for the subscriber. */
  public void reply(Subscriber subscriber, StreamMessage message) {
    execute(() -> subscriber.send(message));
  }

  /** Sends an error, and closes the stream. */
  void closeWithError(
      Subscriber subscriber, Throwable failure, ClientConnection.CloseReason reason) {
    subscriber.credentials = null;
    subscriber.send(ErrorMessage.of(failure));
    subscriber.connection.close(reason);
  }

  /** Whether the service is stopping. A stream that stayed open now would hold that up. */
  boolean draining() {
    return draining;
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
    subscribers.forEach(it -> it.connection.close(ClientConnection.CloseReason.RESTARTING));
  }
}
