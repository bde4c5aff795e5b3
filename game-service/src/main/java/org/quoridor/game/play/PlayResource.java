package org.quoridor.game.play;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.auth.Caller;

/** Playing one game. */
@Path("/api/v1/games")
@Tag(name = "Play", description = "Read a game, move in it, and end it.")
public class PlayResource {
  private final GameRepository games;
  private final MoveService moves;
  private final GameFinisher finisher;
  private final CallerViews views;
  private final Caller caller;
  private final RoutingContext http;
  private final RestMoveArrivals arrivals;

  PlayResource(
      GameRepository games,
      MoveService moves,
      GameFinisher finisher,
      CallerViews views,
      Caller caller,
      RoutingContext http,
      RestMoveArrivals arrivals) {
    this.arrivals = arrivals;
    this.games = games;
    this.moves = moves;
    this.finisher = finisher;
    this.views = views;
    this.caller = caller;
    this.http = http;
  }

  @GET
  @Path("{id}")
  @PermitAll
  @Operation(summary = "Get a game")
  public GameView getGame(@PathParam("id") String id) {
    return views.of(games.load(GameRepository.id(id)));
  }

  @POST
  @Path("{id}/moves")
  @Authenticated
  @Operation(
      summary = "Play a move",
      description =
          "Answers once the move is committed. Repeating your own stored move at its `ply` is 200"
              + " and changes nothing, even after the end.")
  @Extension(
      name = ERRORS,
      value =
          "bad_notation not_seated not_started game_over stale_ply not_your_turn illegal_step"
              + " wall_overlaps wall_crosses wall_blocks_path no_walls_left off_board"
              + " engine_help_refused")
  public GameView playMove(@PathParam("id") String id, MoveRequest request) {
    MoveService.Sender sender =
        new MoveService.Sender(
            caller.player().id(), caller.address(), arrivals.arrivedAt(http), Duration.ZERO);
    return views.of(moves.play(GameRepository.id(id), sender, request).game());
  }

  @POST
  @Path("{id}/resign")
  @Authenticated
  @Operation(
      summary = "Resign",
      description = "With three or four players you leave, and the game goes on.")
  @Extension(name = ERRORS, value = "not_seated not_started game_over already_left")
  public GameView resign(@PathParam("id") String id) {
    return views.of(finisher.resign(GameRepository.id(id), caller.player().id()));
  }

  @POST
  @Path("{id}/abort")
  @Authenticated
  @Operation(
      summary = "Abort a game",
      description =
          "You may abort before your own first move, or at no cost while `GET /games/{id}/away`"
              + " lists an opponent. Otherwise, in a queue game it counts against you as a no-show"
              + " does, unless an opponent has neither connected nor moved. At a table that has not"
              + " started, it is the same as leaving the table.")
  @Extension(name = ERRORS, value = "not_seated game_over too_late_to_abort already_left")
  public GameView abort(@PathParam("id") String id) {
    return views.of(finisher.abort(GameRepository.id(id), caller.player().id()));
  }

  /** The seats whose players are away and have not moved. */
  public record AwaySeats(List<Integer> seats) {}

  @GET
  @Path("{id}/away")
  @Authenticated
  @Operation(
      summary = "See whether an opponent left before their first move",
      description =
          "While it lists an opponent's seat you may abort at no cost, even after your own move. It"
              + " is empty in daily, untimed and tournament games.")
  @Extension(name = ERRORS, value = "not_seated")
  public AwaySeats getAwaySeats(@PathParam("id") String id) {
    return new AwaySeats(finisher.absentSeats(GameRepository.id(id), caller.player().id()));
  }

  @POST
  @Path("{id}/claim")
  @Authenticated
  @Operation(
      summary = "Claim against a player who has abandoned the game",
      description = "It succeeds once the `claimableInMs` of the seat to move has reached 0.")
  @Extension(name = ERRORS, value = "not_seated not_started game_over not_claimable already_left")
  public GameView claim(@PathParam("id") String id) {
    return views.of(finisher.claim(GameRepository.id(id), caller.player().id()));
  }
}
