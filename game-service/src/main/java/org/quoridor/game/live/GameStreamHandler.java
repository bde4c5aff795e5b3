package org.quoridor.game.live;

import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.HubMessages;
import org.quoridor.game.hub.StreamAcceptor;
import org.quoridor.game.hub.StreamHandler;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.UnknownParameters;

/** A game's own event stream and socket, each of which is one subscription. */
@Singleton
class GameStreamHandler implements StreamHandler {
  private static final List<String> COMMANDS = List.of("move", "auth", "pong");

  private final Hub hub;
  private final GameSubscriptions subscriptions;
  private final MoveCommands moves;
  private final PlatformConfig config;

  GameStreamHandler(
      Hub hub, GameSubscriptions subscriptions, MoveCommands moves, PlatformConfig config) {
    this.hub = hub;
    this.subscriptions = subscriptions;
    this.moves = moves;
    this.config = config;
  }

  void register(@Observes Router router, StreamAcceptor streams) {
    streams.serve(router, "/api/v1/games/:id", this);
  }

  @Override
  public CompletionStage<Session> admit(RoutingContext route) {
    UnknownParameters.refuse(route.request(), Set.of("legalMoves"));
    boolean legalMoves =
        QueryParameters.flag("legalMoves", route.request().getParam("legalMoves", "false"));
    GameSubscription subscription =
        new GameSubscription(legalMoves, false, config.baseUrl(route.request()));
    return subscriptions
        .load(GameRepository.id(route.pathParam("id")))
        .thenApply(game -> new GameSession(game, subscription));
  }

  private final class GameSession implements Session {
    private final GameState loaded;
    private final GameSubscription subscription;

    GameSession(GameState loaded, GameSubscription subscription) {
      this.loaded = loaded;
      this.subscription = subscription;
    }

    @Override
    public void opened(Subscriber subscriber) {
      subscriptions.subscribe(subscriber, loaded, subscription);
    }

    @Override
    public void authenticated(Subscriber subscriber) {
      GameState game = hub.topic(GameTopic.class, loaded.id()).map(GameTopic::game).orElse(loaded);
      subscriptions.authenticated(
          subscriber,
          new HubMessages.AuthenticatedMessage(
              subscriber.player().map(game::seatsOf).orElse(List.of())));
    }

    @Override
    public List<String> commandTypes() {
      return COMMANDS;
    }

    @Override
    public Task received(Subscriber subscriber, String type, Command command, Duration roundTrip) {
      return moves.receive(subscriber, command, loaded.id(), roundTrip);
    }

    @Override
    public boolean endsWithItsTopic() {
      return true;
    }
  }
}
