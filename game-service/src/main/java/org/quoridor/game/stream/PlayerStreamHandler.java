package org.quoridor.game.stream;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.ErrorMessage;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.HubMessages;
import org.quoridor.game.hub.StreamAcceptor;
import org.quoridor.game.hub.StreamHandler;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.live.GameSubscription;
import org.quoridor.game.live.GameSubscriptions;
import org.quoridor.game.live.MoveCommands;
import org.quoridor.game.matchmaking.SeekRelay;
import org.quoridor.game.matchmaking.StandingsRelay;
import org.quoridor.game.player.PlayerSubscription;
import org.quoridor.game.player.PlayerSubscriptions;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.QueryParameters;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.api.UnknownParameters;
import org.quoridor.platform.api.WireFormat;

/**
 * A player's own event stream, and the socket on which they can also seek, play, watch and follow
 * tournaments.
 */
@Singleton
class PlayerStreamHandler implements StreamHandler {
  private static final List<String> COMMANDS =
      List.of("move", "seek", "cancelSeek", "subscribe", "unsubscribe", "auth", "pong");

  /** A tournament has at most 4,000 players, and a page 20. */
  private static final int LAST_PAGE = 199;

  private final Hub hub;
  private final PlayerSubscriptions players;
  private final GameSubscriptions games;
  private final MoveCommands moves;
  private final SeekRelay seeks;
  private final StandingsRelay standings;
  private final PlatformConfig config;

  PlayerStreamHandler(
      Hub hub,
      PlayerSubscriptions players,
      GameSubscriptions games,
      MoveCommands moves,
      SeekRelay seeks,
      StandingsRelay standings,
      PlatformConfig config) {
    this.hub = hub;
    this.players = players;
    this.games = games;
    this.moves = moves;
    this.seeks = seeks;
    this.standings = standings;
    this.config = config;
  }

  @Schema(
      description =
          "Follows a game or a tournament, with or without a token. The answer is `snapshot` or"
              + " `standings`, also to a repeat.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_THE_PLAYERS_SOCKET)
  record SubscribeCommand(
      @Nullable String gameId,
      @Schema(description = "With a game: adds them to each `move`.") @Nullable Boolean legalMoves,
      @Nullable String tournamentId,
      @Min(0)
          @Max(LAST_PAGE)
          @Schema(description = "With a tournament: which 20 lines of the standings, by default 0.")
          @Nullable Integer page) {}

  @Schema(description = "Stops following a game or a tournament. It has no answer.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_THE_PLAYERS_SOCKET)
  record UnsubscribeCommand(@Nullable String gameId, @Nullable String tournamentId) {}

  void register(@Observes Router router, StreamAcceptor streams) {
    streams.serve(router, "/api/v1/stream", this);
  }

  @Override
  public boolean needsToken() {
    return true;
  }

  @Override
  public CompletionStage<Session> admit(RoutingContext route) {
    HttpServerRequest request = route.request();
    UnknownParameters.refuse(
        request,
        request.path().contains("/socket") ? Set.of("games", "legalMoves", "browser") : Set.of());
    return CompletableFuture.completedFuture(
        new PlayerSession(
            QueryParameters.flag("games", request.getParam("games", "false")),
            QueryParameters.flag("legalMoves", request.getParam("legalMoves", "false")),
            QueryParameters.flag("browser", request.getParam("browser", "false")),
            config.baseUrl(request)));
  }

  private static void requireOneSubject(@Nullable String game, @Nullable String tournament) {
    if ((game == null) == (tournament == null)) {
      throw CommonError.BAD_REQUEST.because("Give either \"gameId\" or \"tournamentId\".");
    }
  }

  private final class PlayerSession implements Session {
    private final boolean followsOwnGames;
    private final boolean legalMoves;
    private final boolean browser;
    private final String baseUrl;

    PlayerSession(boolean followsOwnGames, boolean legalMoves, boolean browser, String baseUrl) {
      this.browser = browser;
      this.followsOwnGames = followsOwnGames;
      this.legalMoves = legalMoves;
      this.baseUrl = baseUrl;
    }

    @Override
    public void opened(Subscriber subscriber) {
      subscriber
          .player()
          .ifPresent(
              player ->
                  players.subscribe(
                      subscriber,
                      player,
                      new PlayerSubscription(
                          baseUrl,
                          !(browser && subscriber.isBotAccount()),
                          game -> follow(subscriber, game))));
    }

    private void follow(Subscriber subscriber, GameState game) {
      if (followsOwnGames && games.of(subscriber, game.id()).isEmpty()) {
        try {
          games.subscribe(subscriber, game, new GameSubscription(legalMoves, true, baseUrl));
        } catch (ApiException overTheLimit) {
          subscriber.send(ErrorMessage.of(overTheLimit.with("gameId", game.id())));
        }
      }
    }

    /** A new token of the same player changes nothing. */
    @Override
    public void authenticated(Subscriber subscriber) {
      StreamMessage answer = new HubMessages.AuthenticatedMessage(null);
      if (subscriber
          .player()
          .filter(player -> players.isSubscribed(subscriber, player))
          .isPresent()) {
        subscriber.send(answer);
      } else {
        games.unsubscribeAutomatic(subscriber);
        games.authenticated(subscriber, answer);
        standings.playerChanged(subscriber);
        opened(subscriber);
      }
    }

    @Override
    public List<String> commandTypes() {
      return COMMANDS;
    }

    @Override
    public Task received(Subscriber subscriber, String type, Command command, Duration roundTrip) {
      return switch (type) {
        case "move" -> moves.receive(subscriber, command, null, roundTrip);
        case "seek" ->
            () -> CompletableFuture.runAsync(() -> seeks.seek(subscriber, command), Runnable::run);
        case "cancelSeek" ->
            () ->
                CompletableFuture.runAsync(() -> seeks.cancel(subscriber, command), Runnable::run);
        case "subscribe" -> () -> subscribe(subscriber, command);
        default -> () -> unsubscribe(subscriber, command.as(UnsubscribeCommand.class));
      };
    }

    private CompletionStage<?> subscribe(Subscriber subscriber, Command command) {
      SubscribeCommand wanted = command.as(SubscribeCommand.class);
      String tournament = wanted.tournamentId();
      requireOneSubject(wanted.gameId(), tournament);
      if (tournament == null ? wanted.page() != null : wanted.legalMoves() != null) {
        throw CommonError.BAD_REQUEST.because(
            "\"legalMoves\" goes with a game, and \"page\" with a tournament.");
      }
      if (tournament != null) {
        return CompletableFuture.runAsync(
            () ->
                standings.subscribe(
                    subscriber, tournament, Objects.requireNonNullElse(wanted.page(), 0), command),
            hub);
      }
      GameSubscription subscription =
          new GameSubscription(
              Objects.requireNonNullElse(wanted.legalMoves(), legalMoves), false, baseUrl);
      return games
          .load(GameRepository.id(Objects.requireNonNull(wanted.gameId())))
          .thenAcceptAsync(game -> games.subscribe(subscriber, game, subscription), hub);
    }

    private CompletionStage<?> unsubscribe(Subscriber subscriber, UnsubscribeCommand command) {
      requireOneSubject(command.gameId(), command.tournamentId());
      return CompletableFuture.runAsync(
          () -> {
            Optional.ofNullable(command.gameId())
                .flatMap(WireFormat::id)
                .ifPresent(game -> games.unsubscribe(subscriber, game));
            Optional.ofNullable(command.tournamentId())
                .ifPresent(tournament -> standings.unsubscribe(subscriber, tournament));
          },
          hub);
    }

    @Override
    public boolean endsWithItsTopic() {
      return false;
    }
  }
}
