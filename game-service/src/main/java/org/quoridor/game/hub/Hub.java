package org.quoridor.game.hub;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * This replica's topics and their subscribers. One thread does all the sending, in the order asked,
 * so messages keep their order and no publisher waits for a client. That thread must not block.
 */
@Singleton
public class Hub implements Executor {
  private final Map<String, Topic<?>> topics = new ConcurrentHashMap<>();
  private final Executor thread;
  private final SpectatorPacer pacer;
  private volatile boolean draining;

  Hub(BackgroundJobs jobs) {
    thread = jobs.executor("hub");
    pacer = new SpectatorPacer(jobs.executor("spectators"));
  }

  /** Runs a task on the hub's thread, after those before it. */
  @Override
  public void execute(Runnable task) {
    thread.execute(task);
  }

  public <T extends Topic<?>> Optional<T> topic(Class<T> type, String name) {
    return Optional.ofNullable(topics.get(name)).map(type::cast);
  }

  public <T extends Topic<?>> Stream<T> topics(Class<T> type) {
    return topics.values().stream().filter(type::isInstance).map(type::cast);
  }

  /** Runs the action on the hub's thread, if the topic has subscribers on this replica. */
  public <T extends Topic<?>> void publish(Class<T> type, String name, Consumer<T> action) {
    topic(type, name).ifPresent(topic -> execute(() -> action.accept(topic)));
  }

  /**
   * Adds the subscriber to the topic named like {@code fresh}, registering {@code fresh} if there
   * is none. Runs {@code catchUp} on that topic, then sends the subscriber its current state.
   */
  public <S, T extends Topic<S>> CompletableFuture<Void> subscribe(
      Subscriber<S> subscriber, Class<T> type, T fresh, Consumer<T> catchUp) {
    return CompletableFuture.runAsync(
        () -> {
          remove(subscriber);
          if (subscriber.isClosed()) {
            return;
          }
          T topic = type.cast(topics.computeIfAbsent(fresh.name, name -> fresh));
          subscriber.topic = topic;
          topic.pacer = pacer;
          catchUp.accept(topic);
          topic.sendInitialState(subscriber);
          topic.subscribers.add(subscriber);
        },
        this);
  }

  void unsubscribe(Subscriber<?> subscriber) {
    execute(() -> remove(subscriber));
  }

  private void remove(Subscriber<?> subscriber) {
    Topic<?> topic = subscriber.topic;
    if (topic != null) {
      topic.subscribers.remove(subscriber);
      if (topic.subscribers.isEmpty()) {
        topics.remove(topic.name, topic);
      }
    }
  }

  /** Sends a message after all those already queued for the subscriber. */
  public void reply(Subscriber<?> subscriber, String message) {
    execute(() -> subscriber.send(message));
  }

  /** Sends an error, and closes the stream. */
  void closeWithError(
      Subscriber<?> subscriber, Throwable failure, ClientConnection.CloseReason reason) {
    subscriber.token = null;
    subscriber.send(error(failure));
    subscriber.connection.close(reason);
  }

  static String error(Throwable failure) {
    ApiException refusal = ApiException.from(failure);
    return JsonObject.of("type", "error", "code", refusal.code().code(), "detail", refusal.detail())
        .encode();
  }

  public List<Subscriber<?>> subscribers() {
    return topics.values().stream()
        .<Subscriber<?>>flatMap(topic -> topic.subscribers.stream())
        .toList();
  }

  /** Whether the service is stopping. A stream that stayed open now would hold that up. */
  boolean draining() {
    return draining;
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
    subscribers().forEach(it -> it.connection.close(ClientConnection.CloseReason.RESTARTING));
  }
}
