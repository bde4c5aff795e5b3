package org.quoridor.game.live;

import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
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

/** Acts on what a client sends over a socket. It may wait, so it runs on a worker thread. */
@Singleton
class SocketReader {
  private final JsonBodies json;
  private final TokenVerifier tokens;
  private final Moves moves;
  private final GameStore store;
  private final Hub hub;
  private final Messages messages;
  private final RateLimiter limiter;
  private final DatabaseWatch database;

  SocketReader(
      JsonBodies json,
      TokenVerifier tokens,
      Moves moves,
      GameStore store,
      Hub hub,
      Messages messages,
      RateLimiter limiter,
      DatabaseWatch database) {
    this.json = json;
    this.tokens = tokens;
    this.moves = moves;
    this.store = store;
    this.hub = hub;
    this.messages = messages;
    this.limiter = limiter;
    this.database = database;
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
      @Min(0) @Max(Game.MOVE_LIMIT) @Nullable Integer ply) {}

  void read(
      Watcher watcher,
      StreamLimits.Place place,
      String text,
      Instant arrivedAt,
      Duration roundTrip) {
    try {
      limiter.spend(Limit.REQUESTS_BY_ADDRESS, watcher.address);
      if (database.away()) {
        throw ApiException.databaseAway();
      }
      Incoming message = json.read(text.getBytes(StandardCharsets.UTF_8), Incoming.class);
      Type type = Words.parse(Type.class, "type", message.type());
      if (type == Type.AUTH) {
        authenticate(watcher, place, required("token", message.token()));
      } else if (type == Type.MOVE) {
        Moves.Sender sender =
            new Moves.Sender(player(watcher), watcher.address, arrivedAt, roundTrip);
        move(watcher, sender, required("move", message.move()), message.ply());
      }
    } catch (RuntimeException e) {
      hub.reply(watcher, messages.error(ApiException.from(e)));
    }
  }

  private void authenticate(Watcher watcher, StreamLimits.Place place, String text) {
    AccessToken token = tokens.read(text);
    UUID player = tokens.current(token).id();
    place.claimFor(player);
    watcher.token = token;
    hub.authenticated(watcher, player, store.load(watcher.game));
  }

  /** The token is checked for every move, so a socket stops acting the moment that it expires. */
  private UUID player(Watcher watcher) {
    AccessToken token = watcher.token;
    if (token == null) {
      throw ErrorCode.UNAUTHENTICATED.because("Send {\"type\": \"auth\", \"token\": \"…\"} first.");
    }
    return tokens.current(token).id();
  }

  /** A new move reaches its sender as it does every watcher; only a repeat needs an answer. */
  private void move(Watcher watcher, Moves.Sender sender, String move, @Nullable Integer ply) {
    Moves.Played played = moves.play(watcher.game, sender, move, ply);
    if (played.repeat() && ply != null) {
      hub.reply(watcher, messages.move(played.game(), ply + 1, watcher.wantsLegalMoves));
    }
  }

  private static String required(String field, @Nullable String value) {
    if (value == null) {
      throw ErrorCode.BAD_REQUEST.because("Field \"" + field + "\" is required.");
    }
    return value;
  }
}
