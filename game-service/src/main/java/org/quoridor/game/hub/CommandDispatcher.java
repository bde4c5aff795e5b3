package org.quoridor.game.hub;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.quoridor.game.hub.StreamHandler.Session;
import org.quoridor.game.hub.StreamHandler.Task;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonLimit;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.StrictJsonParser;
import org.quoridor.platform.db.DatabaseMonitor;
import org.quoridor.platform.jobs.Activity;

/**
 * Turns a socket's messages into tasks. It handles {@code auth} itself, and answers each failure
 * with an error.
 */
@Singleton
class CommandDispatcher {
  private static final CompletionStage<?> DONE = CompletableFuture.completedFuture(true);

  private final Hub hub;
  private final StreamAuthenticator authenticator;
  private final StrictJsonParser json;
  private final RateLimiter limiter;
  private final DatabaseMonitor database;
  private final Activity activity;

  CommandDispatcher(
      Hub hub,
      StreamAuthenticator authenticator,
      StrictJsonParser json,
      RateLimiter limiter,
      DatabaseMonitor database,
      Activity activity) {
    this.hub = hub;
    this.authenticator = authenticator;
    this.json = json;
    this.limiter = limiter;
    this.database = database;
    this.activity = activity;
  }

  /** Call it at the moment that the message arrives. The task never completes exceptionally. */
  Task receive(Subscriber subscriber, Session session, String text, Duration roundTrip) {
    Command command;
    try {
      command = Command.parse(text, json);
    } catch (ApiException unreadable) {
      return guarded(subscriber, failing(unreadable), ErrorMessage::of);
    }
    return guarded(subscriber, taskFor(subscriber, session, command, roundTrip), command::refusal);
  }

  private Task taskFor(
      Subscriber subscriber, Session session, Command command, Duration roundTrip) {
    try {
      String type = command.type(session.commandTypes());
      if (type.equals("pong")) {
        return () -> DONE;
      }
      activity.keepBusy();
      if (type.equals("auth")) {
        String token = command.as(HubMessages.AuthCommand.class).token();
        return () ->
            authenticator
                .authenticate(subscriber, token)
                .thenRunAsync(() -> authenticated(subscriber, session), hub);
      }
      Task task = session.received(subscriber, type, command, roundTrip);
      return new Task() {
        @Override
        public CompletionStage<?> run() {
          // Not before, since an `auth` may be queued ahead of it.
          authenticator.checkVisitor(subscriber);
          return task.run();
        }

        @Override
        public void done() {
          task.done();
        }
      };
    } catch (ApiException refusal) {
      return failing(refusal);
    }
  }

  private static void authenticated(Subscriber subscriber, Session session) {
    if (subscriber.held) {
      subscriber.held = false;
      session.opened(subscriber);
    }
    session.authenticated(subscriber);
  }

  private static Task failing(ApiException refusal) {
    return () -> CompletableFuture.failedFuture(refusal);
  }

  private Task guarded(Subscriber subscriber, Task task, Function<Throwable, ErrorMessage> error) {
    return new Task() {
      @Override
      public CompletionStage<?> run() {
        return DONE.thenCompose(
                start -> {
                  limiter.consume(CommonLimit.REQUESTS_BY_ADDRESS, subscriber.address());
                  if (database.isDown()) {
                    throw ApiException.databaseUnavailable();
                  }
                  return task.run();
                })
            .exceptionally(
                failure -> {
                  hub.reply(subscriber, error.apply(failure));
                  return null;
                });
      }

      @Override
      public void done() {
        task.done();
      }
    };
  }
}
