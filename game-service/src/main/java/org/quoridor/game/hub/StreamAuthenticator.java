package org.quoridor.game.hub;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import org.quoridor.game.hub.Subscriber.Credentials;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.TokenVerifier;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.site.SiteAccess;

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
  private final SiteAccess access;

  StreamAuthenticator(
      TokenVerifier tokens,
      PlayerRepository players,
      Hub hub,
      ScheduledExecutorService workers,
      ServerClock clock,
      SiteAccess access) {
    this.access = access;
    this.tokens = tokens;
    this.players = players;
    this.hub = hub;
    this.workers = workers;
    this.clock = clock;
  }

  /** Verifies a token, on a worker thread unless it is cached. */
  CompletableFuture<Credentials> verify(String text) {
    return tokens
        .verifyIfCached(text)
        .map(CompletableFuture::completedFuture)
        .orElseGet(() -> CompletableFuture.supplyAsync(() -> tokens.verify(text), workers))
        .thenApply(
            verified -> {
              access.check(verified.player());
              return new Credentials(verified.token(), text);
            });
  }

  /** Gives the subscriber a new token. */
  CompletableFuture<Void> authenticate(Subscriber subscriber, String text) {
    return verify(text)
        .thenAccept(
            credentials -> {
              subscriber.reservation.claimFor(credentials.player());
              subscriber.credentials = credentials;
              subscriber.keyRevokedAt = null;
            });
  }

  /**
   * The sender of a socket's message. With an expired token the stream stays open, but this throws.
   */
  public Credentials sender(Subscriber subscriber) {
    Credentials credentials = subscriber.credentials;
    if (credentials == null) {
      throw CommonError.UNAUTHENTICATED.because(
          "Send {\"type\": \"auth\", \"token\": \"…\"} first.");
    }
    tokens.checkNotLapsed(credentials.token());
    return credentials;
  }

  /** Throws if the site is for members, and the stream has no token. */
  void checkVisitor(Subscriber subscriber) {
    if (subscriber.credentials == null) {
      access.check(null);
    }
  }

  /**
   * Closes the streams of players who were banned, whose tokens were revoked, or whom the site no
   * longer admits.
   */
  @Scheduled(identity = "stream-tokens", every = "1s", concurrentExecution = SKIP)
  void closeRevoked() {
    List<Subscriber> subscribers = List.copyOf(hub.subscribers);
    if (subscribers.isEmpty()) {
      return;
    }
    Set<String> revokedKeys = tokens.revokedKeys();
    // One query for all those who are not in the cache.
    players.getAll(subscribers.stream().flatMap(it -> it.player().stream()).toList());
    for (Subscriber subscriber : subscribers) {
      Credentials credentials = subscriber.credentials;
      try {
        if (credentials != null) {
          access.check(tokens.checkNotRevoked(credentials.token()));
          if (revokedKeys.contains(credentials.token().keyId())) {
            demandNewToken(subscriber);
          }
        } else if (!subscriber.topics.isEmpty()) {
          access.check(null);
        }
      } catch (ApiException refusal) {
        hub.closeWithError(subscriber, refusal, ClientConnection.CloseReason.NOT_ALLOWED);
      }
    }
  }

  private void demandNewToken(Subscriber subscriber) {
    Duration toldAt = subscriber.keyRevokedAt;
    if (toldAt == null) {
      subscriber.keyRevokedAt = clock.elapsed();
      hub.reply(subscriber, ErrorMessage.of(CommonError.TOKEN_REVOKED.error()));
    } else if (clock.elapsed().minus(toldAt).compareTo(TIME_TO_REFRESH) >= 0) {
      throw CommonError.TOKEN_REVOKED.error();
    }
  }
}
