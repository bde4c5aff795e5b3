package org.quoridor.game.analysis;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Position;
import org.quoridor.game.GameError;
import org.quoridor.game.bot.SearchPool;
import org.quoridor.game.fairplay.EngineRequestLog;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.game.view.GameViews;

/** Finds best moves on the bots' threads, for a few callers at a time. */
@Singleton
public class BestMoveService {
  /** With more, each search would get too little of its requested time. */
  static final int SEARCHES_PER_THREAD = 4;

  /** Extra time that a search may spend queued while the threads are busy. */
  private static final Duration SLACK = Duration.ofMillis(500);

  private final SearchPool pool;
  private final ParticipantRepository participants;
  private final Semaphore permits;
  private final EngineRequestLog log;

  BestMoveService(SearchPool pool, ParticipantRepository participants, EngineRequestLog log) {
    this.log = log;
    this.pool = pool;
    this.participants = participants;
    permits = new Semaphore(SEARCHES_PER_THREAD * pool.threads());
  }

  /** The engine's choice. */
  public record BestMove(
      @Schema(examples = "e3") String move,
      @Schema(description = "The mover's lead in steps.", examples = "0.5") double score,
      @Schema(description = "The play that the engine expects, starting with the move.")
          List<String> line,
      @Schema(description = "The plies searched.") int depth) {}

  void refuseDuringCompetitiveGame(Player player) {
    if (participants.inRatedOrTournamentGame(player.id())) {
      throw GameError.ENGINE_HELP_REFUSED.error();
    }
  }

  CompletionStage<BestMove> advise(BestMoveRequest request, Player asker) {
    Position position = request.resolve();
    if (position.winner().isPresent()) {
      throw GameError.GAME_OVER.because("The game is won in this position, so there is no move.");
    }
    if (!permits.tryAcquire()) {
      throw GameError.ENGINE_BUSY.error().retryAfter(Duration.ofSeconds(2));
    }
    return pool.think(
            request.time(),
            request.time().plus(SLACK),
            (thinker, timeUp) -> thinker.advise(position, request.strength(), timeUp))
        .whenComplete((advice, failure) -> permits.release())
        .thenApplyAsync(
            advice -> {
              log.record(asker.id(), position, advice.move().toString());
              return new BestMove(
                  advice.move().toString(),
                  advice.score(),
                  GameViews.notation(advice.line()),
                  advice.depth());
            },
            Infrastructure.getDefaultWorkerPool());
  }
}
