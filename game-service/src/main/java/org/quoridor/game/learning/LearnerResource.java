package org.quoridor.game.learning;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.game.analysis.Review;
import org.quoridor.game.analysis.ReviewRepository;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.puzzle.SolverService;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;

/** What a player has learnt, and what they have yet to. */
@Path("/api/v1/learning")
@Tag(name = "Learning")
public class LearnerResource {
  private static final int MAX_GAMES = 200;

  private final LearnerRepository learners;
  private final ProgressRepository progress;
  private final ReviewRepository reviews;
  private final GameRepository games;
  private final PlayerRepository players;
  private final SolverService solvers;
  private final EngineHelpGuard guard;
  private final Caller caller;

  LearnerResource(
      LearnerRepository learners,
      ProgressRepository progress,
      ReviewRepository reviews,
      GameRepository games,
      PlayerRepository players,
      SolverService solvers,
      EngineHelpGuard guard,
      Caller caller) {
    this.learners = learners;
    this.progress = progress;
    this.reviews = reviews;
    this.games = games;
    this.players = players;
    this.solvers = solvers;
    this.guard = guard;
    this.caller = caller;
  }

  /** What a profile shows of a player's training. */
  public record Achievements(
      @Schema(
              description = "The bots beaten in a game of two from the usual start.",
              examples = "[1, 2]")
          List<Integer> levelsBeaten,
      @Schema(nullable = true, description = "Null before their first puzzle.")
          @Nullable Integer puzzleRating) {}

  @GET
  @Path("players/{player}")
  @Costly
  @PermitAll
  @Operation(summary = "Get the bots that a player has beaten, and their puzzle rating")
  public Achievements getAchievements(
      @PathParam("player") @Parameter(description = "A username or an id.") String player) {
    UUID id =
        players
            .named(player)
            .filter(it -> it.status() != Player.Status.ERASED)
            .orElseThrow(() -> CommonError.NOT_FOUND.because("There is no such player."))
            .id();
    SolverService.Solver solver = solvers.of(id);
    return new Achievements(
        learners.levelsBeatenBy(id),
        solver.attempts() > 0 ? Integer.valueOf(solver.rating()) : null);
  }

  @GET
  @Path("patterns")
  @Costly
  @Authenticated
  @Operation(
      summary = "Get your own patterns, and mistakes to better",
      description =
          "From your 200 newest games that have been reviewed, and in which you had one seat. It"
              + " starts no review.")
  @Extension(name = ERRORS, value = "engine_help_refused")
  public Patterns getPatterns() {
    UUID player = caller.player().id();
    guard.check(player);
    List<GameState> reviewed = games.ended(learners.reviewedGamesOf(player, MAX_GAMES));
    Map<UUID, List<Review.ReviewedMove>> moves = reviews.movesOf(reviewed);
    List<Patterns.Played> played =
        reviewed.stream()
            .sorted(Comparator.comparing((GameState game) -> game.origin().createdAt()).reversed())
            .map(
                game -> {
                  int seat = game.seatsOf(player).get(0);
                  return new Patterns.Played(
                      game,
                      seat,
                      moves.getOrDefault(game.id(), List.of()).stream()
                          .filter(move -> move.seat() == seat)
                          .toList());
                })
            .filter(game -> !game.moves().isEmpty())
            .toList();
    return Patterns.of(played, progress.of(player), guard.positionsOpenTo(player));
  }
}
