package org.quoridor.game.puzzle;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Transcript;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.Theme;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/** Puzzles, for anyone. With a token, attempts are rated. */
@Path("/api/v1/puzzles")
@Tag(
    name = "Puzzles",
    description = "Find the one move that wins. With a token, a first attempt is rated.")
public class PuzzleResource {
  private final PuzzleRepository puzzles;
  private final SolverService solvers;
  private final Caller caller;
  private final RateLimiter limiter;

  PuzzleResource(
      PuzzleRepository puzzles, SolverService solvers, Caller caller, RateLimiter limiter) {
    this.puzzles = puzzles;
    this.solvers = solvers;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** A classic position for two, in which the seat to move has exactly one way to win. */
  @Schema(name = "Puzzle")
  public record PuzzleView(
      String id,
      @Schema(examples = "d4f4e7 / a2a8 / e4 e6 / 1 0 / 1") String position,
      @Schema(examples = "1350") int rating,
      @Schema(
              enumeration = {
                "detour",
                "quiet_wall",
                "two_walls",
                "jump",
                "sidestep",
                "right_route",
                "keep_the_wall",
                "save",
                "pawn_race"
              },
              examples = "[\"detour\"]")
          List<String> themes,
      List<String> legalMoves,
      @Schema(description = "The attempts that have corrected its rating.") int attempts,
      @Schema(
              nullable = true,
              description = "Only if the caller has solved it: the whole line, with the replies.")
          @Nullable List<String> solvedWith) {}

  /** How a puzzle's rating is to compare with the solver's. */
  private enum Difficulty {
    EASIER(-300),
    NORMAL(0),
    HARDER(300);
    final int offset;

    Difficulty(int offset) {
      this.offset = offset;
    }
  }

  /** The solver's moves so far. */
  public record AttemptRequest(
      @Size(max = 20)
          @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
          @Schema(description = "Without the replies.", examples = "[\"e3h\"]")
          @Nullable List<String> moves,
      @Schema(description = "Ends the attempt as failed, to see the solution.")
          @Nullable Boolean giveUp)
      implements JsonRequest {}

  /** The state of an attempt. */
  public record AttemptResult(
      @Schema(enumeration = {"continue", "solved", "failed"}) String status,
      @Schema(nullable = true, description = "With `continue`: the answer to the last move.")
          @Nullable String reply,
      @Schema(description = "With `continue`: the solver's, after the reply.")
          List<String> legalMoves,
      @Schema(nullable = true, description = "Once it has ended: the whole line, with the replies.")
          @Nullable List<String> solution,
      @Schema(nullable = true, description = "Once it has ended, if the puzzle is from a game.")
          @Nullable String gameId,
      @Schema(nullable = true, description = "Only when it ends the caller's first attempt.")
          @Nullable Integer ratingChange,
      @Schema(
              description =
                  "After a wrong move: the reply that beats it, and the play from there to the"
                      + " opponent's goal.")
          List<String> refutation) {}

  @GET
  @Path("next")
  @PermitAll
  @Operation(summary = "Get a puzzle near your puzzle rating that you have not tried")
  public PuzzleView getNextPuzzle(
      @QueryParam("theme")
          @Parameter(description = "One of those that a puzzle's `themes` can have.")
          @Nullable String theme,
      @QueryParam("difficulty")
          @Parameter(description = "300 below your rating, at it, or 300 above.")
          @Schema(enumeration = {"easier", "normal", "harder"})
          @Nullable String difficulty,
      @QueryParam("failed")
          @Parameter(
              description =
                  "Instead, one that you failed and have not solved since, or 404. It needs a"
                      + " token.")
          @Nullable Boolean failed) {
    count();
    Theme wanted = WireFormat.parseNullable(Theme.class, "theme", theme);
    Difficulty level =
        Objects.requireNonNullElse(
            WireFormat.parseNullable(Difficulty.class, "difficulty", difficulty),
            Difficulty.NORMAL);
    if (Boolean.TRUE.equals(failed)) {
      return view(puzzles.failedBy(caller.loggedIn().id(), wanted));
    }
    Optional<UUID> player = caller.optional().map(Player::id);
    int own = player.map(id -> solvers.of(id).rating()).orElse(PuzzleRating.NEW_SOLVER.rounded());
    return view(puzzles.near(own + level.offset, wanted, player.orElse(null)));
  }

  @GET
  @Path("daily")
  @PermitAll
  @Operation(summary = "Get the puzzle of the day, which changes at midnight UTC")
  public PuzzleView getDailyPuzzle() {
    count();
    return view(puzzles.daily());
  }

  @GET
  @Path("me")
  @Authenticated
  @Operation(summary = "Get your puzzle rating")
  public SolverService.Solver getPuzzleRating() {
    return solvers.of(caller.player().id());
  }

  @GET
  @Path("{id}")
  @PermitAll
  @Operation(summary = "Get a puzzle")
  public PuzzleView getPuzzle(@PathParam("id") String id) {
    count();
    return view(puzzles.get(id));
  }

  @POST
  @Path("{id}/attempts")
  @Costly
  @PermitAll
  @Operation(
      summary = "Try a puzzle",
      description =
          "Send all your moves so far, each time. An illegal move is an error, and does not count.")
  @Extension(
      name = ERRORS,
      value =
          "bad_notation illegal_step wall_overlaps wall_crosses wall_blocks_path no_walls_left"
              + " off_board")
  public AttemptResult attemptPuzzle(@PathParam("id") String id, AttemptRequest request) {
    count();
    List<Move> moves = movesOf(request);
    PuzzleEntity row = puzzles.get(id);
    Puzzle puzzle = row.puzzle();
    Attempt judged = Attempt.judge(puzzle, moves);
    Attempt attempt = Boolean.TRUE.equals(request.giveUp()) ? judged.givenUp() : judged;
    String status = WireFormat.of(attempt.status());
    if (attempt.status() == Attempt.Status.CONTINUE) {
      return new AttemptResult(
          status,
          attempt.reply().map(Move::toString).orElse(null),
          GameViews.notation(attempt.position().legalMoves()),
          null,
          null,
          null,
          List.of());
    }
    Optional<Integer> change =
        caller
            .optional()
            .flatMap(
                player ->
                    solvers.record(player, row.id, attempt.status() == Attempt.Status.SOLVED));
    return new AttemptResult(
        status,
        null,
        List.of(),
        GameViews.notation(puzzle.solution()),
        Objects.toString(row.gameId, null),
        change.orElse(null),
        GameViews.notation(attempt.refutation()));
  }

  private static List<Move> movesOf(AttemptRequest request) {
    String text =
        Stream.ofNullable(request.moves())
            .flatMap(List::stream)
            .map(String::valueOf)
            .collect(Collectors.joining(","));
    return Transcript.parse(text).orElseThrow(EngineErrors::of).entries().stream()
        .map(entry -> MoveNotation.parse(entry.toString()).orElseThrow(EngineErrors::of))
        .toList();
  }

  private PuzzleView view(PuzzleEntity row) {
    Puzzle puzzle = row.puzzle();
    return new PuzzleView(
        row.id,
        row.position,
        puzzle.rating(),
        puzzle.themes().stream().map(WireFormat::of).toList(),
        GameViews.notation(puzzle.position().legalMoves()),
        row.attempts,
        caller
            .optional()
            .filter(player -> solvers.hasSolved(player.id(), row.id))
            .map(player -> GameViews.notation(puzzle.solution()))
            .orElse(null));
  }

  private void count() {
    limiter.consume(GameLimit.PUZZLES_BY_ADDRESS, caller.address());
  }
}
