package org.quoridor.game.hub;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.TokenVerifier;
import org.quoridor.platform.db.ServerClock;

/** Checks the tokens of open streams. */
@Singleton
public class StreamAuthenticator {
  /**
   * After a key is revoked, a socket has this long to send a new token, and cannot act meanwhile.
   */
  private static final Duration TIME_TO_REFRESH = Duration.ofSeconds(5);

  private final TokenVerifier tokens;
  private final PlayerRepository players;
  private final Hub hub;
  private final ScheduledExecutorService workers;
  private final ServerClock clock;

  StreamAuthenticator(
      TokenVerifier tokens,
      PlayerRepository players,
      Hub hub,
      ScheduledExecutorService workers,
      ServerClock clock) {
    this.tokens = tokens;
    this.players = players;
    this.hub = hub;
    this.workers = workers;
    this.clock = clock;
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
              subscriber.keyRevokedAt = null;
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
    tokens.checkNotLapsed(token);
    return token.issuedTo().id();
  }

  /** Closes the streams of players who were banned, or whose tokens were revoked. */
  @Scheduled(identity = "stream-tokens", every = "1s", concurrentExecution = SKIP)
  void closeRevoked() {
    List<Subscriber<?>> subscribers = hub.subscribers();
    if (subscribers.isEmpty()) {
      return;
    }
    Set<String> revokedKeys = tokens.revokedKeys();
    // One query for all those who are not in the cache.
    players.getAll(subscribers.stream().flatMap(it -> it.player().stream()).toList());
    for (Subscriber<?> subscriber : subscribers) {
      AccessToken token = subscriber.token;
      if (token == null) {
        continue;
      }
      try {
        tokens.checkNotRevoked(token);
        if (revokedKeys.contains(token.keyId())) {
          demandNewToken(subscriber);
        }
      } catch (ApiException refusal) {
        hub.closeWithError(subscriber, refusal, ClientConnection.CloseReason.NOT_ALLOWED);
      }
    }
  }

  private void demandNewToken(Subscriber<?> subscriber) {
    Duration toldAt = subscriber.keyRevokedAt;
    if (toldAt == null) {
      subscriber.keyRevokedAt = clock.elapsed();
      hub.reply(subscriber, Hub.error(CommonError.TOKEN_REVOKED.error()));
    } else if (clock.elapsed().minus(toldAt).compareTo(TIME_TO_REFRESH) >= 0) {
      throw CommonError.TOKEN_REVOKED.error();
    }
  }
}
