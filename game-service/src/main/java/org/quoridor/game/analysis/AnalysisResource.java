package org.quoridor.game.analysis;

import static org.quoridor.common.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.auth.Caller;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.engine.Position;
import org.quoridor.game.view.Views;

/** The rules, for clients that do not want to implement them. */
@Path("/api/v1/analysis")
@Tag(name = "Analysis", description = "Ask the rules about any position. Nothing is stored.")
public class AnalysisResource {
  private final Caller caller;
  private final RateLimiter limiter;

  AnalysisResource(Caller caller, RateLimiter limiter) {
    this.caller = caller;
    this.limiter = limiter;
  }

  /** What the rules say of a position. */
  public record Analysis(
      @Schema(examples = "e3 /  / e2 e8 / 9 10 / 2") String position,
      @Schema(nullable = true, description = "The seat to move; null once the game is won.")
          @Nullable Integer turn,
      List<String> legalMoves,
      @Schema(description = "Each seat's shortest path; null if it has left.", examples = "[8, 8]")
          List<@Nullable Integer> distances,
      @Schema(nullable = true) @Nullable Integer winner) {}

  @POST
  @Path("position")
  @PermitAll
  @Operation(
      summary = "Get a position's legal moves and path lengths",
      description = "A forced `pass` is played for you, and may also be written out.")
  @Extension(
      name = ERRORS,
      value =
          "unknown_setup bad_notation game_over illegal_position illegal_step wall_overlaps"
              + " wall_crosses wall_blocks_path no_walls_left off_board")
  public Analysis analysePosition(PositionRequest request) {
    caller.optional().ifPresent(player -> limiter.spend(Limit.ANALYSES_BY_PLAYER, player.id()));
    limiter.spend(Limit.ANALYSES_BY_ADDRESS, caller.address());
    Position position = request.resolve();
    return new Analysis(
        position.toString(),
        position.winner().isPresent() ? null : Integer.valueOf(position.turn()),
        Views.notation(position.legalMoves()),
        IntStream.range(0, position.setup().players())
            .mapToObj(seat -> orNull(position.distance(seat)))
            .toList(),
        orNull(position.winner()));
  }

  private static @Nullable Integer orNull(OptionalInt value) {
    return value.isPresent() ? Integer.valueOf(value.getAsInt()) : null;
  }
}
