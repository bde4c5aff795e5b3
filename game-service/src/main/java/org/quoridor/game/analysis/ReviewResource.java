package org.quoridor.game.analysis;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.game.GameError;
import org.quoridor.game.GameLimit;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.play.EngineHelpGuard;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;

/** Reviews of games that are over. */
@Path("/api/v1/games")
@Tag(name = "Analysis")
public class ReviewResource {
  private final ReviewRepository reviews;
  private final ReviewWorker reviewer;
  private final EngineHelpGuard guard;
  private final GameRepository games;
  private final Caller caller;
  private final RateLimiter limiter;

  ReviewResource(
      ReviewRepository reviews,
      ReviewWorker reviewer,
      EngineHelpGuard guard,
      GameRepository games,
      Caller caller,
      RateLimiter limiter) {
    this.reviews = reviews;
    this.reviewer = reviewer;
    this.guard = guard;
    this.games = games;
    this.caller = caller;
    this.limiter = limiter;
  }

  @GET
  @Path("{id}/review")
  @Costly
  @PermitAll
  @Operation(
      summary = "Have a finished game reviewed, move by move",
      description = "The first request starts the review. Ask again until `status` is `ready`.")
  @Extension(name = ERRORS, value = "game_not_over engine_help_refused engine_busy")
  public Review getReview(@PathParam("id") String id) {
    GameState game = games.load(GameRepository.id(id));
    if (!game.play().over()) {
      throw GameError.GAME_NOT_OVER.error();
    }

    caller.optional().ifPresent(player -> guard.check(player.id()));
    guard.checkReviewOf(game);
    return reviews
        .of(game)
        .orElseGet(
            () -> {
              limiter.consume(GameLimit.REVIEWS_BY_ADDRESS, caller.address());
              Review started = reviews.request(game, caller.client());
              reviewer.wake();
              return started;
            });
  }
}
