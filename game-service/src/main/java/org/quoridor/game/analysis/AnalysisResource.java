package org.quoridor.game.analysis;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Position;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.WrittenGame;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/** Legal moves and engine analysis for any position. */
@Path("/api/v1/analysis")
@Tag(
    name = "Analysis",
    description = "Ask the rules or the engine about a position, and have a game reviewed.")
public class AnalysisResource {
  public static final String POSITION_ERRORS =
      "unknown_setup bad_notation game_over illegal_position illegal_step wall_overlaps"
          + " wall_crosses wall_blocks_path no_walls_left off_board";

  private final Caller caller;
  private final RateLimiter limiter;

  private final BestMoveService bestMoves;
  private final EngineHelpGuard guard;

  AnalysisResource(
      Caller caller, RateLimiter limiter, BestMoveService bestMoves, EngineHelpGuard guard) {
    this.bestMoves = bestMoves;
    this.caller = caller;
    this.limiter = limiter;
    this.guard = guard;
  }

  /** The legal moves and path lengths in a position. */
  public record Analysis(
      @Schema(examples = "e3 /  / e2 e8 / 9 10 / 2") String position,
      @Schema(nullable = true, description = "The seat to move; null once the game is won.")
          @Nullable Integer turn,
      List<String> legalMoves,
      @Schema(description = "Each seat's shortest path; null if it has left.", examples = "[8, 8]")
          List<@Nullable Integer> distances,
      @Schema(nullable = true) @Nullable Integer winner,
      @Schema(
              enumeration = {"classic", "center", "race"},
              examples = "classic")
          String mode,
      @Schema(examples = "9") int size,
      @Schema(
              description = "Each seat's.",
              enumeration = {"top", "bottom", "left", "right", "center"},
              examples = "[\"top\", \"bottom\"]")
          List<String> goals,
      @Schema(examples = " / / e1 e9 / 10 10 / 1") String startPosition,
      @Schema(description = "The moves as they were read.", examples = "[\"e2\", \"e8\", \"e3h\"]")
          List<String> moves) {}

  @POST
  @Path("position")
  @Costly
  @PermitAll
  @Operation(
      summary = "Get a position's legal moves and path lengths",
      description = "A forced `pass` is played for you, and may also be written out.")
  @Extension(name = ERRORS, value = POSITION_ERRORS)
  public Analysis analysePosition(PositionRequest request) {
    caller
        .optional()
        .ifPresent(player -> limiter.consume(GameLimit.ANALYSES_BY_PLAYER, player.id()));
    limiter.consume(GameLimit.ANALYSES_BY_ADDRESS, caller.address());
    WrittenGame game = request.read();
    Position position = game.end();
    return new Analysis(
        position.toString(),
        position.winner().isPresent() ? null : Integer.valueOf(position.turn()),
        GameViews.notation(position.legalMoves()),
        distances(position),
        orNull(position.winner()),
        WireFormat.of(position.setup().mode()),
        position.setup().size(),
        position.setup().goals().stream().map(WireFormat::of).toList(),
        game.start().toString(),
        GameViews.notation(game.record().entries()));
  }

  @POST
  @Path("best-move")
  @Authenticated
  @Blocking
  @Operation(
      summary = "Ask the engine for a position's best move",
      description = "On a busy server it thinks for less time than asked.")
  @Extension(name = ERRORS, value = POSITION_ERRORS + " engine_help_refused engine_busy")
  public CompletionStage<BestMoveService.BestMove> findBestMove(BestMoveRequest request) {
    admitSearch(request.time());
    return bestMoves.advise(request, caller.player());
  }

  @POST
  @Path("last-move")
  @Authenticated
  @Blocking
  @Operation(summary = "Have the last of the moves judged, as a review would judge it")
  @Extension(name = ERRORS, value = POSITION_ERRORS + " engine_help_refused engine_busy")
  public CompletionStage<BestMoveService.JudgedMove> judgeLastMove(PositionRequest request) {
    admitSearch(BestMoveService.JUDGING_TIME);
    return bestMoves.judge(request.read(), caller.player());
  }

  private void admitSearch(Duration time) {
    limiter.consume(
        time.compareTo(BestMoveService.JUDGING_TIME) <= 0
            ? GameLimit.QUICK_SEARCHES_BY_PLAYER
            : GameLimit.SEARCHES_BY_PLAYER,
        caller.player().id());
    limiter.consume(GameLimit.SEARCHES_BY_ADDRESS, caller.address());
    guard.check(caller.player().id());
  }

  static List<@Nullable Integer> distances(Position position) {
    return IntStream.range(0, position.setup().players())
        .mapToObj(seat -> orNull(position.distance(seat)))
        .toList();
  }

  private static @Nullable Integer orNull(OptionalInt value) {
    return value.isPresent() ? Integer.valueOf(value.getAsInt()) : null;
  }
}
