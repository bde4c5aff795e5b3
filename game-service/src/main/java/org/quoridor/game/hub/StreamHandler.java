package org.quoridor.game.hub;

import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.concurrent.CompletionStage;

/**
 * The callbacks through which {@link StreamAcceptor} hands sockets and event streams to a feature.
 *
 * @param <S> what the feature keeps for each subscriber
 */
public interface StreamHandler<S> {
  /** Checks a request before the stream opens. It may block, and refuses by throwing. */
  S admit(RoutingContext request);

  /**
   * Whether only signed-in players are served. An event stream must then send its token in a
   * header; a socket may send it in its first message instead.
   */
  default boolean needsToken() {
    return false;
  }

  /** Subscribes the client to a topic. Its incoming messages are queued until this completes. */
  CompletionStage<?> opened(Subscriber<S> subscriber);

  /** Called on the event loop at the moment that a socket's message arrives. */
  Message received(Subscriber<S> subscriber, String text, Duration roundTrip);

  void closed(Subscriber<S> subscriber);

  /** An incoming message, queued behind earlier ones from its socket. */
  interface Message {
    /** Handles it without blocking. A failure is sent to the client as an error message. */
    CompletionStage<?> handle();

    /** Called once it has been handled or refused. */
    default void done() {}
  }
}
