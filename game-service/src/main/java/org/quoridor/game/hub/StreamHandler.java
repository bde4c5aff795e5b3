package org.quoridor.game.hub;

import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;

/**
 * The callbacks through which {@link StreamAcceptor} hands sockets and event streams to a feature.
 */
public interface StreamHandler {
  /**
   * Checks a request before the stream opens. It must not block, and refuses by throwing or
   * failing.
   */
  CompletionStage<Session> admit(RoutingContext request);

  /**
   * Whether an event stream must send a token. A socket may always send it in a message instead.
   */
  default boolean needsToken() {
    return false;
  }

  /** What a feature does for one stream. */
  interface Session {
    /** Makes the first subscriptions, on the hub's thread. Commands wait until it has. */
    void opened(Subscriber subscriber);

    /** Answers {@code auth}, on the hub's thread, once the subscriber has the new token. */
    void authenticated(Subscriber subscriber);

    /** The types of command that the socket takes, {@code auth} and {@code pong} among them. */
    List<String> commandTypes();

    /**
     * Called on the event loop at the moment that any other command than those two arrives. It may
     * throw.
     */
    Task received(Subscriber subscriber, String type, Command command, Duration roundTrip);

    /** Whether the stream closes once its topic has ended. */
    boolean endsWithItsTopic();
  }

  /** The work for a command, queued behind earlier ones from its socket. */
  interface Task {
    /** Does it without blocking. A failure is sent to the client as an error message. */
    CompletionStage<?> run();

    /** Called once it has been done or refused. */
    default void done() {}
  }
}
