package org.quoridor.game.learning;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.TypedText;
import org.quoridor.engine.coach.Exercise;
import org.quoridor.engine.coach.Lessons;
import org.quoridor.engine.puzzle.EndgameProofs;
import org.quoridor.game.GameLimit;
import org.quoridor.game.analysis.ExplanationView.TallyView;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.view.GameViews;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;

/** The lessons, for anyone. With a token, progress is kept. */
@Path("/api/v1/learning")
@Tag(
    name = "Learning",
    description = "Lessons on the rules and five tips, and what a player's reviewed games show.")
public class LessonResource {
  private static final Pattern MISTAKE_ID =
      Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}:[0-9]{1,4}");

  private static final Map<Exercise, Move> SOLUTIONS = solutions();

  private final ProgressRepository progress;
  private final Caller caller;
  private final RateLimiter limiter;

  LessonResource(ProgressRepository progress, Caller caller, RateLimiter limiter) {
    this.progress = progress;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** The exercises of all lessons, in their order. */
  public record Course(List<ExerciseView> exercises) {}

  /** A classic position for two, and something to achieve in it with one move. */
  @Schema(name = "Exercise")
  public record ExerciseView(
      @Schema(examples = "jumps-1") String id,
      @Schema(examples = "jumps") String lesson,
      @Schema(enumeration = {"nearest", "delay", "delay_safely", "wall_or_step", "win"}) String aim,
      @Schema(description = "The detour that the aim asks for; 0 if it asks for none.") int steps,
      @Schema(examples = " /  / e4 e5 / 0 0 / 1") String position,
      TallyView before,
      List<String> legalMoves,
      @Schema(description = "One of the moves that achieve the aim.") String solution,
      @Schema(description = "By the caller.") boolean completed) {}

  /** A move to try. */
  public record ExerciseMove(@NotNull @Schema(examples = "e6") String move)
      implements JsonRequest {}

  /** What a move achieves. */
  public record ExerciseResult(
      @Schema(description = "As it was read.") String move,
      boolean achieved,
      TallyView after,
      @Schema(description = "If the aim is to win: the play from the reply to the winner's goal.")
          List<String> line) {}

  /** Exercises to mark as completed. */
  public record ProgressRequest(
      @NotNull
          @Size(max = 100)
          @Schema(
              description = "The ids of lessons' exercises, and of mistakes.",
              examples = "[\"jumps-1\"]")
          List<String> completed)
      implements JsonRequest {}

  @GET
  @Path("exercises")
  @PermitAll
  @Operation(summary = "List the lessons' exercises")
  public Course listExercises() {
    count();
    Set<String> completed =
        caller.optional().map(player -> progress.of(player.id())).orElse(Set.of());
    return new Course(
        Lessons.EXERCISES.stream()
            .map(
                it ->
                    new ExerciseView(
                        it.id(),
                        it.lesson(),
                        WireFormat.of(it.aim()),
                        it.steps(),
                        it.position().toString(),
                        TallyView.of(it.before()),
                        GameViews.notation(it.position().legalMoves()),
                        String.valueOf(SOLUTIONS.get(it)),
                        completed.contains(it.id())))
            .toList());
  }

  @POST
  @Path("exercises/{id}/attempts")
  @Costly
  @PermitAll
  @Operation(summary = "Try a move in an exercise", description = "It stores nothing.")
  @Extension(
      name = ERRORS,
      value =
          "bad_notation illegal_step wall_overlaps wall_crosses wall_blocks_path no_walls_left"
              + " off_board")
  public ExerciseResult attemptExercise(@PathParam("id") String id, ExerciseMove request) {
    count();
    Exercise exercise =
        Lessons.find(id)
            .orElseThrow(() -> CommonError.NOT_FOUND.because("There is no exercise with this id."));
    Move move = MoveNotation.parse(request.move()).orElseThrow(EngineErrors::of);
    exercise
        .position()
        .play(move)
        .orElseThrow(refusal -> EngineErrors.of(refusal, move, exercise.position()));
    EndgameProofs proofs = new EndgameProofs();
    return new ExerciseResult(
        move.toString(),
        exercise.accepts(move, proofs),
        TallyView.of(exercise.after(move)),
        GameViews.notation(exercise.playAfter(move, proofs)));
  }

  @POST
  @Path("progress")
  @Authenticated
  @Operation(summary = "Mark exercises as completed", description = "A repeat changes nothing.")
  @APIResponse(responseCode = "204", description = "Marked.")
  public void addProgress(ProgressRequest request) {
    count();
    for (String id : request.completed()) {
      if (id == null || (Lessons.find(id).isEmpty() && !MISTAKE_ID.matcher(id).matches())) {
        throw CommonError.BAD_REQUEST.because(
            "Field \"completed\" has "
                + TypedText.quote(String.valueOf(id))
                + ", which is no exercise's or mistake's id.");
      }
    }
    progress.add(caller.player().id(), request.completed());
  }

  private static Map<Exercise, Move> solutions() {
    EndgameProofs proofs = new EndgameProofs();
    return Lessons.EXERCISES.stream()
        .collect(Collectors.toMap(exercise -> exercise, exercise -> exercise.solution(proofs)));
  }

  private void count() {
    limiter.consume(GameLimit.LEARNING_BY_ADDRESS, caller.address());
  }
}
