package org.quoridor.game.live;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Game;
import org.quoridor.game.GameConfig;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.StreamAcceptor;
import org.quoridor.game.hub.StreamAuthenticator;
import org.quoridor.game.hub.StreamHandler;
import org.quoridor.game.hub.StreamHandler.Message;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.play.MoveRequest;
import org.quoridor.game.play.MoveService;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.PresenceRepository;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.StrictJsonParser;
import org.quoridor.platform.api.UnknownParameters;
import org.quoridor.platform.api.WireFormat;

/** A game's event stream and socket: who may open them, and what a socket's messages do. */
@Singleton
class GameStreamHandler implements StreamHandler<GameSubscription> {
  private final Hub hub;
  private final StreamAuthenticator authenticator;
  private final StrictJsonParser json;
  private final MoveService moves;
  private final PendingMoves pending;
  private final GameRepository games;
  private final PresenceUpdater presence;
  private final GameMessages messages;
  private final GameConfig config;
  private final PresenceRepository replicas;

  GameStreamHandler(
      Hub hub,
      StreamAuthenticator authenticator,
      StrictJsonParser json,
      MoveService moves,
      PendingMoves pending,
      GameRepository games,
      PresenceUpdater presence,
      GameMessages messages,
      GameConfig config,
      PresenceRepository replicas) {
    this.replicas = replicas;
    this.hub = hub;
    this.authenticator = authenticator;
    this.json = json;
    this.moves = moves;
    this.pending = pending;
    this.games = games;
    this.presence = presence;
    this.messages = messages;
    this.config = config;
  }

  private enum Type {
    AUTH,
    MOVE,
    /** Accepted and ignored: some clients reply to the ping message, although they need not. */
    PONG
  }

  record Incoming(
      @NotNull String type,
      @Nullable String token,
      @Nullable String move,
      @Min(0) @Max(Game.MOVE_LIMIT) @Nullable Integer ply,
      @Min(0) @Nullable Integer takebacks) {}

  void register(@Observes Router router, StreamAcceptor streams) {
    streams.serve(router, "/api/v1/games/:id", this);
  }

  @Override
  public GameSubscription admit(RoutingContext route) {
    UnknownParameters.refuse(route.request(), Set.of("legalMoves"));
    boolean legalMoves =
        QueryParameters.flag("legalMoves", route.request().getParam("legalMoves", "false"));
    UUID id = GameRepository.id(route.pathParam("id"));
    return new GameSubscription(
        games.cached(id).filter(current -> replicas.onlyReplica()).orElseGet(() -> games.load(id)),
        legalMoves,
        Viewer.baseUrl(route.request(), config));
  }

  @Override
  public CompletionStage<?> opened(Subscriber<GameSubscription> subscriber) {
    GameState loaded = subscriber.state().loaded();
    return presence.update(
        subscriber,
        loaded,
        seen ->
            hub.subscribe(
                subscriber,
                GameTopic.class,
                new GameTopic(loaded, seen, messages),
                topic -> {
                  // A move committed while the client connected had no topic to go to, but is
                  // cached.
                  topic.advance(loaded);
                  games.cached(loaded.id()).ifPresent(topic::advance);
                }));
  }

  @Override
  public void closed(Subscriber<GameSubscription> subscriber) {
    presence.remove(subscriber);
  }

  /** Any message may be a move, so each defers the game's timeout until it has been handled. */
  @Override
  public Message received(
      Subscriber<GameSubscription> subscriber, String text, Duration roundTrip) {
    PendingMoves.Arrival arrival = pending.arrive(subscriber.state().game());
    return new Message() {
      @Override
      public CompletionStage<?> handle() {
        Incoming message = json.read(text.getBytes(StandardCharsets.UTF_8), Incoming.class);
        return switch (WireFormat.parse(Type.class, "type", message.type())) {
          case AUTH -> authenticate(subscriber, required("token", message.token()));
          case MOVE ->
              move(
                  subscriber,
                  new MoveService.Sender(
                      authenticator.actingPlayer(subscriber),
                      subscriber.address(),
                      arrival.at(),
                      roundTrip),
                  message);
          case PONG -> CompletableFuture.completedFuture(true);
        };
      }

      @Override
      public void done() {
        arrival.release();
      }
    };
  }

  /**
   * Replies {@code authenticated} once the player's presence has been stored, or has failed to be.
   */
  private CompletionStage<?> authenticate(Subscriber<GameSubscription> subscriber, String token) {
    return authenticator.authenticate(
        subscriber,
        token,
        player -> {
          GameState game = games.load(subscriber.state().game());
          return presence
              .update(subscriber, game, CompletableFuture::completedFuture)
              .exceptionally(retriedLater -> null)
              .thenRun(
                  () -> {
                    hub.reply(subscriber, messages.authenticated(game.seatsOf(player)));
                    hub.publish(
                        GameTopic.class,
                        GameTopic.PREFIX + game.id(),
                        topic -> topic.revealRematch(subscriber));
                  });
        });
  }

  /** A new move reaches its sender through the topic, so only a duplicate needs a direct reply. */
  private CompletionStage<?> move(
      Subscriber<GameSubscription> subscriber, MoveService.Sender sender, Incoming message) {
    GameSubscription subscription = subscriber.state();
    Integer ply = message.ply();
    return moves
        .playAsync(
            subscription.game(),
            sender,
            new MoveRequest(required("move", message.move()), ply, message.takebacks()))
        .thenAccept(
            result -> {
              if (!result.changed() && ply != null) {
                hub.reply(
                    subscriber,
                    messages.move(result.game(), ply + 1, subscription.wantsLegalMoves()));
              }
            });
  }

  private static String required(String field, @Nullable String value) {
    if (value == null) {
      throw CommonError.BAD_REQUEST.because("Field \"" + field + "\" is required.");
    }
    return value;
  }
}
