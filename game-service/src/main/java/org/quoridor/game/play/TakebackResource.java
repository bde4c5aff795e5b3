package org.quoridor.game.play;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Game;
import org.quoridor.game.GameLimit;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.TakebackRules;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;

/** Taking moves back. */
@Path("/api/v1/games/{id}/takeback")
@Tag(name = "Play")
@Authenticated
public class TakebackResource {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final CallerViews views;
  private final Caller caller;
  private final RateLimiter limiter;

  TakebackResource(
      GameUpdater updater, PlayClock clock, CallerViews views, Caller caller, RateLimiter limiter) {
    this.updater = updater;
    this.clock = clock;
    this.views = views;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** Which move to take back. */
  public record TakebackRequest(
      @Min(0)
          @Max(Game.MOVE_LIMIT)
          @Schema(
              description =
                  "The `ply` that your last move was sent with, or that of the offer. It makes a"
                      + " retry safe.",
              examples = "0")
          @Nullable Integer ply)
      implements JsonRequest {}

  @POST
  @Operation(
      summary = "Offer or accept a takeback, in an unrated game",
      description =
          "The game goes back to before the offerer's last move, clocks included, once every person"
              + " in it agrees. Against bots and on one device that is at once. An offer lapses"
              + " with the next move.")
  @Extension(
      name = ERRORS,
      value = "not_seated not_started game_over already_left wrong_state stale_ply")
  public GameView offerTakeback(@PathParam("id") String id, TakebackRequest request) {
    limiter.consume(GameLimit.TAKEBACKS_BY_PLAYER, caller.player().id());
    UUID player = caller.player().id();
    PlayTime now = clock.now();
    return views.of(
        updater
            .update(
                GameRepository.id(id),
                now,
                game -> TakebackRules.offer(game, player, request.ply(), now))
            .game());
  }

  @DELETE
  @Operation(
      summary = "Withdraw or decline a takeback",
      description = "After a decline there is no new offer until the next move.")
  @Extension(name = ERRORS, value = "not_seated")
  public GameView declineTakeback(@PathParam("id") String id) {
    UUID player = caller.player().id();
    return views.of(
        updater
            .update(GameRepository.id(id), clock.now(), game -> TakebackRules.decline(game, player))
            .game());
  }
}
