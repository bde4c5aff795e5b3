package org.quoridor.game.player;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.NotNull;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.GameConfig;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.StreamAcceptor;
import org.quoridor.game.hub.StreamAuthenticator;
import org.quoridor.game.hub.StreamHandler;
import org.quoridor.game.hub.StreamHandler.Message;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.StrictJsonParser;
import org.quoridor.platform.api.UnknownParameters;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;

/** A player's own event stream and socket. The socket takes only {@code auth} messages. */
@Singleton
class PlayerStreamHandler implements StreamHandler<PlayerSubscription> {
  private final Hub hub;
  private final StreamAuthenticator authenticator;
  private final PlayerTopicUpdater updater;
  private final PlayerMessages messages;
  private final StrictJsonParser json;
  private final ServerClock clock;
  private final GameConfig config;

  PlayerStreamHandler(
      Hub hub,
      StreamAuthenticator authenticator,
      PlayerTopicUpdater updater,
      PlayerMessages messages,
      StrictJsonParser json,
      ServerClock clock,
      GameConfig config) {
    this.hub = hub;
    this.authenticator = authenticator;
    this.updater = updater;
    this.messages = messages;
    this.json = json;
    this.clock = clock;
    this.config = config;
  }

  private enum Type {
    AUTH,
    /** Accepted and ignored, as on a game's socket. */
    PONG
  }

  record Incoming(@NotNull String type, @Nullable String token) {}

  void register(@Observes Router router, StreamAcceptor streams) {
    streams.serve(router, "/api/v1/stream", this);
  }

  @Override
  public boolean needsToken() {
    return true;
  }

  @Override
  public PlayerSubscription admit(RoutingContext route) {
    UnknownParameters.refuse(route.request(), Set.of());
    return new PlayerSubscription(Viewer.baseUrl(route.request(), config));
  }

  @Override
  public CompletionStage<?> opened(Subscriber<PlayerSubscription> subscriber) {
    return subscriber
        .player()
        .map(player -> subscribe(subscriber, player))
        .orElseGet(() -> CompletableFuture.completedFuture(null));
  }

  @Override
  public void closed(Subscriber<PlayerSubscription> subscriber) {
    // On the hub's thread, so that the subscriber has been removed by then.
    hub.execute(() -> Optional.ofNullable(subscriber.state().player).ifPresent(updater::refresh));
  }

  @Override
  public Message received(
      Subscriber<PlayerSubscription> subscriber, String text, Duration roundTrip) {
    return () -> {
      Incoming message = json.read(text.getBytes(StandardCharsets.UTF_8), Incoming.class);
      String token = message.token();
      if (WireFormat.parse(Type.class, "type", message.type()) == Type.PONG) {
        return CompletableFuture.completedFuture(true);
      }
      if (token == null) {
        throw CommonError.BAD_REQUEST.because("Field \"token\" is required.");
      }
      return authenticator.authenticate(
          subscriber,
          token,
          player -> {
            hub.reply(subscriber, messages.plain("authenticated"));
            return subscribe(subscriber, player);
          });
    };
  }

  /** A new token of the same player changes nothing. */
  private CompletableFuture<Void> subscribe(
      Subscriber<PlayerSubscription> subscriber, UUID player) {
    UUID before = subscriber.state().player;
    if (player.equals(before)) {
      return CompletableFuture.completedFuture(null);
    }
    subscriber.state().player = player;
    return hub.subscribe(
            subscriber,
            PlayerTopic.class,
            new PlayerTopic(player, messages, clock.now()),
            topic -> {})
        .thenRun(
            () ->
                Stream.concat(Stream.ofNullable(before), Stream.of(player))
                    .forEach(updater::refresh));
  }
}
