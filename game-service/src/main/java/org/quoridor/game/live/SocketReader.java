package org.quoridor.game.live;

import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.JsonBodies;
import org.quoridor.common.api.Words;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.auth.TokenVerifier;
import org.quoridor.common.db.DatabaseWatch;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.engine.game.Game;
import org.quoridor.game.play.Moves;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;

/** Acts on what a client sends over a socket. It is called on an event loop, and never waits. */
@Singleton
class SocketReader {
  private final JsonBodies json;
  private final TokenVerifier tokens;
  private final Moves moves;
  private final GameStore store;
  private final Hub hub;
  private final Doorman doorman;
  private final Messages messages;
  private final RateLimiter limiter;
  private final DatabaseWatch database;
  private final Executor workers;

  SocketReader(
      JsonBodies json,
      TokenVerifier tokens,
      Moves moves,
      GameStore store,
      Hub hub,
      Doorman doorman,
      Messages messages,
      RateLimiter limiter,
      DatabaseWatch database,
      ScheduledExecutorService workers) {
    this.json = json;
    this.tokens = tokens;
    this.moves = moves;
    this.store = store;
    this.hub = hub;
    this.doorman = doorman;
    this.messages = messages;
    this.limiter = limiter;
    this.database = database;
    this.workers = workers;
  }

  private enum Type {
    AUTH,
    MOVE,
    /** Some clients answer the ping message. They need not, and it is no error. */
    PONG
  }

  record Incoming(
      @NotNull String type,
      @Nullable String token,
      @Nullable String move,
      @Min(0) @Max(Game.MOVE_LIMIT) @Nullable Integer ply,
      @Min(0) @Nullable Integer takebacks) {}

  /** Runs {@code done} once the message has been dealt with, on any thread. */
  void read(
      Watcher watcher, StreamLimits.Place place, SocketInbox.Message received, Runnable done) {
    try {
      limiter.spend(Limit.REQUESTS_BY_ADDRESS, watcher.address);
      if (database.away()) {
        throw ApiException.databaseAway();
      }
      Incoming message =
          json.read(received.text().getBytes(StandardCharsets.UTF_8), Incoming.class);
      switch (Words.parse(Type.class, "type", message.type())) {
        case AUTH -> workers.execute(() -> authenticate(watcher, place, message.token(), done));
        case MOVE ->
            move(
                watcher,
                new Moves.Sender(
                    player(watcher),
                    watcher.address,
                    received.arrival().at(),
                    received.roundTrip()),
                message,
                done);
        case PONG -> done.run();
      }
    } catch (RuntimeException e) {
      refuse(watcher, e, done);
    }
  }

  private void authenticate(
      Watcher watcher, StreamLimits.Place place, @Nullable String text, Runnable done) {
    try {
      AccessToken token = tokens.read(required("token", text));
      UUID player = tokens.current(token).id();
      StoredGame game = store.load(watcher.game);
      place.claimFor(player);
      watcher.token = token;
      doorman.authenticated(watcher, player, game, done);
    } catch (RuntimeException e) {
      refuse(watcher, e, done);
    }
  }

  /** A socket stops acting the moment that its token expires. {@link Lookout} sees to bans. */
  private UUID player(Watcher watcher) {
    AccessToken token = watcher.token;
    if (token == null) {
      throw ErrorCode.UNAUTHENTICATED.because("Send {\"type\": \"auth\", \"token\": \"…\"} first.");
    }
    tokens.checkAge(token);
    return token.issuedTo().id();
  }

  /** A new move reaches its sender as it does every watcher; only a repeat needs an answer. */
  private void move(Watcher watcher, Moves.Sender sender, Incoming message, Runnable done) {
    Integer ply = message.ply();
    var unused =
        moves
            .playSoon(
                watcher.game,
                sender,
                new Moves.Request(required("move", message.move()), ply, message.takebacks()))
            .thenAccept(
                played -> {
                  if (played.repeat() && ply != null) {
                    hub.reply(
                        watcher, messages.move(played.game(), ply + 1, watcher.wantsLegalMoves));
                  }
                  done.run();
                })
            .exceptionally(
                failure -> {
                  refuse(watcher, failure, done);
                  return null;
                });
  }

  private void refuse(Watcher watcher, Throwable failure, Runnable done) {
    hub.reply(watcher, messages.error(ApiException.from(failure)));
    done.run();
  }

  private static String required(String field, @Nullable String value) {
    if (value == null) {
      throw ErrorCode.BAD_REQUEST.because("Field \"" + field + "\" is required.");
    }
    return value;
  }
}
