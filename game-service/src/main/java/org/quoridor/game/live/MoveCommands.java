package org.quoridor.game.live;

import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.game.Game;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.hub.Command;
import org.quoridor.game.hub.Hub;
import org.quoridor.game.hub.StreamAuthenticator;
import org.quoridor.game.hub.StreamHandler.Task;
import org.quoridor.game.hub.Subscriber;
import org.quoridor.game.play.MoveRequest;
import org.quoridor.game.play.MoveService;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.StreamMessage;

/** Plays the moves that arrive on sockets. */
@Singleton
public class MoveCommands {
  private final Hub hub;
  private final StreamAuthenticator authenticator;
  private final MoveService moves;
  private final PendingMoves pending;
  private final GameSubscriptions subscriptions;
  private final GameMessages messages;

  MoveCommands(
      Hub hub,
      StreamAuthenticator authenticator,
      MoveService moves,
      PendingMoves pending,
      GameSubscriptions subscriptions,
      GameMessages messages) {
    this.hub = hub;
    this.authenticator = authenticator;
    this.moves = moves;
    this.pending = pending;
    this.subscriptions = subscriptions;
    this.messages = messages;
  }

  @Schema(description = "Plays a move. The answer is a `move` message, also to a repeat.")
  @Extension(name = StreamMessage.STREAMS, value = StreamMessage.TO_ANY_SOCKET)
  record MoveCommand(
      @Schema(description = "A game's own socket needs none.") @Nullable String gameId,
      @NotNull @Schema(description = "A square, or a wall such as e3h.", examples = "e2")
          String move,
      @Min(0)
          @Max(Game.MOVE_LIMIT)
          @Schema(description = "The moves already played. It makes a retry safe.")
          @Nullable Integer ply,
      @Min(0) @Schema(description = "The game's `takebacks`.") @Nullable Integer takebacks) {}

  /**
   * Call it at the moment that the move arrives: the game then does not time out until the task is
   * done.
   *
   * @param ownGame the game whose own socket it came on, if any
   */
  public Task receive(
      Subscriber subscriber, Command command, @Nullable UUID ownGame, Duration roundTrip) {
    MoveCommand move = command.as(MoveCommand.class);
    UUID game = gameOf(move, ownGame);
    PendingMoves.Arrival arrival = pending.arrive(game);
    return new Task() {
      @Override
      public CompletionStage<?> run() {
        UUID player = authenticator.sender(subscriber).player();
        return play(
            subscriber,
            game,
            new MoveService.Sender(player, subscriber.address(), arrival.at(), roundTrip),
            move);
      }

      @Override
      public void done() {
        arrival.release();
      }
    };
  }

  private static UUID gameOf(MoveCommand move, @Nullable UUID ownGame) {
    UUID game = move.gameId() == null ? ownGame : GameRepository.id(move.gameId());
    if (game == null) {
      throw CommonError.BAD_REQUEST.because("Field \"gameId\" is required.");
    }
    if (ownGame != null && !ownGame.equals(game)) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"gameId\" names another game than this socket's.");
    }
    return game;
  }

  /**
   * A new move reaches a sender who is subscribed through the topic. Any other needs a direct
   * reply.
   */
  private CompletionStage<?> play(
      Subscriber subscriber, UUID game, MoveService.Sender sender, MoveCommand move) {
    Optional<GameSubscription> subscription = subscriptions.of(subscriber, game);
    subscription.ifPresent(it -> it.unused = false);
    return moves
        .playAsync(game, sender, new MoveRequest(move.move(), move.ply(), move.takebacks()))
        .thenAccept(
            result -> {
              if (!result.changed() || subscription.isEmpty()) {
                int ply = move.ply() == null ? lastChosenPly(result.game()) : move.ply() + 1;
                hub.reply(
                    subscriber,
                    messages.move(
                        result.game(),
                        ply,
                        subscription.filter(it -> it.wantsLegalMoves).isPresent()));
              }
            });
  }

  /** Counted from 1. Passes may have followed the move. */
  private static int lastChosenPly(GameState game) {
    int ply = game.ply();
    while (game.play().plies().get(ply - 1).move() instanceof Move.Pass) {
      ply--;
    }
    return ply;
  }
}
