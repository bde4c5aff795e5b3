package org.quoridor.game.analysis;

import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.bot.Advice;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.puzzle.EndgameProofs;
import org.quoridor.game.GameError;
import org.quoridor.game.bot.SearchPool;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.game.fairplay.EngineRequestRepository;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.Client;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Quota;
import org.quoridor.platform.api.Slots;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/** Finds best moves on the bots' threads, for a few callers at a time. */
@Singleton
public class BestMoveService {
  /** With more, each search would get too little of its requested time. */
  static final int SEARCHES_PER_THREAD = 4;

  /** An analysis board asks for the best move and judges the last one at once. */
  private static final int SEARCHES_PER_PLAYER = 2;

  /** Extra time that a search may spend queued while the threads are busy. */
  private static final Duration SLACK = Duration.ofMillis(500);

  static final Duration JUDGING_TIME = Duration.ofMillis(500);

  /** How long, after the search of an endgame, the other moves are tried for a proved win. */
  private static final Duration PROOF_TIME = Duration.ofMillis(300);

  private final SearchPool pool;
  private final Slots slots;
  private final Caller caller;
  private final EngineRequestRepository log;
  private final EngineHelpGuard guard;

  BestMoveService(
      SearchPool pool, EngineRequestRepository log, Caller caller, EngineHelpGuard guard) {
    this.caller = caller;
    this.log = log;
    this.pool = pool;

    int total = SEARCHES_PER_THREAD * pool.threads();
    slots =
        new Slots(
            new Quota(total, total * 3 / 4, SEARCHES_PER_PLAYER),
            "engine searches",
            GameError.ENGINE_BUSY);
    this.guard = guard;
  }

  /** The engine's choice. */
  public record BestMove(
      @Schema(examples = "e3") String move,
      @Schema(description = "The mover's lead in steps.", examples = "0.5") double score,
      @Schema(description = "The play that the engine expects, starting with the move.")
          List<String> line,
      @Schema(description = "The plies searched.") int depth,
      @Schema(
              description =
                  "The best moves, this one first. A busy server may give fewer than asked.")
          List<EngineLine> lines) {}

  /** A move, its score, and the play that the engine expects from it on. */
  public record EngineLine(String move, double score, List<String> line) {}

  /** A move beside the best one. Scores are the mover's lead in steps. */
  public record JudgedMove(
      String move,
      double score,
      String best,
      double bestScore,
      @Schema(enumeration = {"best", "good", "inaccuracy", "mistake", "blunder"}) String label) {}

  CompletionStage<BestMove> advise(BestMoveRequest request, Player asker) {
    Position position = request.resolve();
    if (position.winner().isPresent()) {
      throw GameError.GAME_OVER.because("The game is won in this position, so there is no move.");
    }
    guard.checkPositions(asker.id(), List.of(position));
    return search(
        request.time(),
        (thinker, timeUp) -> provedLines(thinker, position, request, timeUp),
        found -> {
          List<EngineLine> lines =
              found.stream()
                  .map(
                      it ->
                          new EngineLine(
                              it.move().toString(), it.score(), GameViews.notation(it.line())))
                  .toList();
          EngineLine best = lines.get(0);
          log.record(asker.id(), position, found.stream().map(Advice::move).toList());
          return new BestMove(best.move(), best.score(), best.line(), found.get(0).depth(), lines);
        });
  }

  /** At the strongest level, proofs correct the search. */
  private static List<Advice> provedLines(
      Thinker thinker, Position position, BestMoveRequest request, BooleanSupplier timeUp) {
    List<Advice> found = bestLines(thinker, position, request, timeUp);
    return request.strength().number() == Level.STRONGEST
        ? EndgameProofs.correct(position, found, proofTime())
        : found;
  }

  private static BooleanSupplier proofTime() {
    long end = System.nanoTime() + PROOF_TIME.toNanos();
    return () -> System.nanoTime() - end >= 0;
  }

  /** Each line gets an equal share of the time. */
  private static List<Advice> bestLines(
      Thinker thinker, Position position, BestMoveRequest request, BooleanSupplier timeUp) {
    int wanted = Objects.requireNonNullElse(request.lines(), 1);
    long share = request.time().toNanos() / wanted;
    long startedAt = System.nanoTime();
    List<Advice> found = new ArrayList<>();
    BooleanSupplier shareUsed =
        () -> timeUp.getAsBoolean() || System.nanoTime() - startedAt >= share * (found.size() + 1);
    found.add(thinker.advise(position, request.strength(), shareUsed));
    for (int line = 1; line < wanted && !timeUp.getAsBoolean(); line++) {
      thinker.adviseAnother(position, found, shareUsed).ifPresent(found::add);
    }
    // A later search that was cut short may overrate its move, so it is held to the line before it.
    for (int line = 1; line < found.size(); line++) {
      Advice other = found.get(line);
      found.set(
          line,
          new Advice(
              other.move(),
              Math.min(other.score(), found.get(line - 1).score()),
              other.line(),
              other.depth()));
    }
    return found;
  }

  CompletionStage<JudgedMove> judge(WrittenGame game, Player asker) {
    List<Transcript.Entry> entries = game.record().entries();
    if (entries.isEmpty()
        || !(entries.get(entries.size() - 1) instanceof Transcript.Played last)
        || last.move().equals(Move.PASS)) {
      throw CommonError.BAD_REQUEST.because(
          "Field \"moves\" must end with a step or a wall to judge.");
    }
    Position before =
        new Transcript(Map.of(), entries.subList(0, entries.size() - 1))
            .replay(game.start())
            .orElseThrow();
    guard.checkPositions(asker.id(), List.of(before, game.end()));
    return search(
        JUDGING_TIME,
        (thinker, timeUp) ->
            EndgameProofs.correct(
                before, last.move(), thinker.judge(before, last.move(), timeUp), proofTime()),
        verdict -> {
          log.record(asker.id(), before, List.of(verdict.best()));
          return new JudgedMove(
              last.move().toString(),
              verdict.playedScore(),
              verdict.best().toString(),
              verdict.bestScore(),
              WireFormat.of(verdict.label()));
        });
  }

  /** Searches on the pool, and then makes the answer on a thread that may block. */
  private <T, R> CompletionStage<R> search(
      Duration time, BiFunction<Thinker, BooleanSupplier, T> work, Function<T, R> answer) {
    Client client = caller.client();
    slots.take(client);
    return pool.think(time, time.plus(SLACK), work)
        .whenComplete((found, failure) -> slots.free(client))
        .thenApplyAsync(answer, Infrastructure.getDefaultWorkerPool());
  }
}
