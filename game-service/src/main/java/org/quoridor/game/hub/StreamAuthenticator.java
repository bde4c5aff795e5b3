package org.quoridor.game.hub;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.auth.TokenVerifier;

/** Checks the tokens of open streams. */
@Singleton
public class StreamAuthenticator {
  private final TokenVerifier tokens;
  private final PlayerDirectory players;
  private final Hub hub;
  private final ScheduledExecutorService workers;

  StreamAuthenticator(
      TokenVerifier tokens, PlayerDirectory players, Hub hub, ScheduledExecutorService workers) {
    this.tokens = tokens;
    this.players = players;
    this.hub = hub;
    this.workers = workers;
  }

  /**
   * Handles a socket's {@code auth} message, then calls {@code next} on a worker thread with the
   * player's id.
   */
  public CompletionStage<?> authenticate(
      Subscriber<?> subscriber, String text, Function<UUID, CompletionStage<?>> next) {
    return CompletableFuture.supplyAsync(
            () -> {
              AccessToken token = tokens.read(text);
              UUID player = tokens.current(token).id();
              subscriber.reservation.claimFor(player);
              subscriber.token = token;
              return next.apply(player);
            },
            workers)
        .thenCompose(result -> result);
  }

  /**
   * The sender of a socket's message. With an expired token the stream stays open, but this throws.
   */
  public UUID actingPlayer(Subscriber<?> subscriber) {
    AccessToken token = subscriber.token;
    if (token == null) {
      throw CommonError.UNAUTHENTICATED.because(
          "Send {\"type\": \"auth\", \"token\": \"…\"} first.");
    }
    tokens.checkAge(token);
    return token.issuedTo().id();
  }

  /** Closes the streams of players who were banned, or whose tokens were revoked. */
  @Scheduled(identity = "stream-tokens", every = "1s", concurrentExecution = SKIP)
  void closeRevoked() {
    List<Subscriber<?>> subscribers = hub.subscribers();
    // One query for all those who are not in the cache.
    players.getAll(subscribers.stream().flatMap(it -> it.player().stream()).toList());
    for (Subscriber<?> subscriber : subscribers) {
      try {
        Optional.ofNullable(subscriber.token).ifPresent(tokens::checkNotRevoked);
      } catch (ApiException refusal) {
        hub.closeWithError(subscriber, refusal, ClientConnection.CloseReason.NOT_ALLOWED);
      }
    }
  }
}
