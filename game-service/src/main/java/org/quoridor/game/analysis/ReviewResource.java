package org.quoridor.game.analysis;

import static org.quoridor.common.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.auth.Caller;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;

/** Reviews of games that are over. */
@Path("/api/v1/games")
@Tag(name = "Analysis")
public class ReviewResource {
  private final Reviews reviews;
  private final Reviewer reviewer;
  private final Adviser adviser;
  private final GameStore store;
  private final Caller caller;
  private final RateLimiter limiter;

  ReviewResource(
      Reviews reviews,
      Reviewer reviewer,
      Adviser adviser,
      GameStore store,
      Caller caller,
      RateLimiter limiter) {
    this.reviews = reviews;
    this.reviewer = reviewer;
    this.adviser = adviser;
    this.store = store;
    this.caller = caller;
    this.limiter = limiter;
  }

  @GET
  @Path("{id}/review")
  @PermitAll
  @Operation(
      summary = "Have a finished game reviewed, move by move",
      description = "The first request starts the review. Ask again until `status` is `ready`.")
  @Extension(name = ERRORS, value = "game_not_over engine_help_refused engine_busy")
  public Review getReview(@PathParam("id") String id) {
    StoredGame game = store.load(GameStore.id(id));
    if (!game.play().over()) {
      throw ErrorCode.GAME_NOT_OVER.error();
    }
    return reviews
        .find(game)
        .orElseGet(
            () -> {
              // A new one could be of a copy of the caller's rated game.
              caller.optional().ifPresent(adviser::refuseDuringRatedGame);
              limiter.spend(Limit.REVIEWS_BY_ADDRESS, caller.address());
              Review started = reviews.request(game);
              reviewer.wake();
              return started;
            });
  }
}
