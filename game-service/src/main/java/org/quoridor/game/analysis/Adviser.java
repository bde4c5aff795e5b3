package org.quoridor.game.analysis;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.players.Player;
import org.quoridor.engine.Position;
import org.quoridor.game.bot.ThinkingPool;
import org.quoridor.game.store.Participants;
import org.quoridor.game.view.Views;

/** Finds best moves on the bots' threads, for a few callers at a time. */
@Singleton
public class Adviser {
  /** More would each get too little of the time that they asked for. */
  static final int SEARCHES_PER_THREAD = 4;

  /** A search that finds the threads busy may wait this long beyond its own time. */
  private static final Duration SLACK = Duration.ofMillis(500);

  private final ThinkingPool pool;
  private final Participants participants;
  private final Semaphore places;

  Adviser(ThinkingPool pool, Participants participants) {
    this.pool = pool;
    this.participants = participants;
    places = new Semaphore(SEARCHES_PER_THREAD * pool.threads());
  }

  /** The engine's choice. */
  public record BestMove(
      @Schema(examples = "e3") String move,
      @Schema(description = "The mover's lead in steps.", examples = "0.5") double score,
      @Schema(description = "The play that the engine expects, starting with the move.")
          List<String> line,
      @Schema(description = "The plies searched.") int depth) {}

  void refuseDuringRatedGame(Player player) {
    if (participants.inRatedGame(player.id())) {
      throw ErrorCode.ENGINE_HELP_REFUSED.error();
    }
  }

  CompletionStage<BestMove> advise(BestMoveRequest request) {
    Position position = request.resolve();
    if (position.winner().isPresent()) {
      throw ErrorCode.GAME_OVER.because("The game is won in this position, so there is no move.");
    }
    if (!places.tryAcquire()) {
      throw ErrorCode.ENGINE_BUSY.error().retryAfter(Duration.ofSeconds(2));
    }
    return pool.think(
            request.time(),
            request.time().plus(SLACK),
            (thinker, timeUp) -> thinker.advise(position, request.strength(), timeUp))
        .whenComplete((advice, failure) -> places.release())
        .thenApply(
            advice ->
                new BestMove(
                    advice.move().toString(),
                    advice.score(),
                    Views.notation(advice.line()),
                    advice.depth()));
  }
}
