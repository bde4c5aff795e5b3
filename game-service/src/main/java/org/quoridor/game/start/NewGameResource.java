package org.quoridor.game.start;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.bot.Level;
import org.quoridor.game.GameLimit;
import org.quoridor.game.analysis.AnalysisResource;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;

/** Starting games outside the queue. */
@Path("/api/v1/games")
@Tag(
    name = "Tables",
    description = "Games with friends, with bots and on one device. Only a rematch can be rated.")
@Authenticated
public class NewGameResource {
  private final TableService tables;
  private final Rematcher rematcher;
  private final CallerViews views;
  private final Caller caller;
  private final RateLimiter limiter;
  private final ImportService imports;

  NewGameResource(
      TableService tables,
      Rematcher rematcher,
      CallerViews views,
      Caller caller,
      RateLimiter limiter,
      ImportService imports) {
    this.imports = imports;
    this.tables = tables;
    this.rematcher = rematcher;
    this.views = views;
    this.caller = caller;
    this.limiter = limiter;
  }

  @POST
  @ResponseStatus(201)
  @Operation(summary = "Open a private table, or start a game with bots or on one device")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(value = GameView.class, responseCode = "201", responseDescription = "The game")
  @Extension(
      name = ERRORS,
      value = "unknown_setup bad_notation illegal_position too_many_games engine_help_refused")
  public GameView createGame(NewGameRequest request) {
    countNewGame();
    return views.of(tables.open(caller.player(), request));
  }

  @POST
  @Path("import")
  @Costly
  @Operation(
      summary = "Store a game from elsewhere, to replay and review",
      description =
          "It is unrated, and listed only for you. With no result it has the status `aborted`. A"
              + " repeat gives the same game. An account keeps at most 1,000, and a guest 50.")
  @ResponseStatus(201)
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(value = GameView.class, responseCode = "201", responseDescription = "The game")
  @Extension(name = ERRORS, value = AnalysisResource.POSITION_ERRORS + " too_many_imports")
  public GameView importGame(ImportRequest request) {
    countNewGame();
    return views.of(imports.store(caller.player(), caller.address(), request));
  }

  @DELETE
  @Path("{id}")
  @Operation(summary = "Delete a game that you imported")
  @APIResponse(responseCode = "204", description = "The game and its review are gone.")
  @Extension(name = ERRORS, value = "not_seated wrong_state")
  public void deleteImport(@PathParam("id") String id) {
    imports.delete(GameRepository.id(id), caller.player().id());
  }

  /** A bot for a table. */
  public record BotRequest(
      @Min(Level.WEAKEST)
          @Max(Level.STRONGEST)
          @Schema(description = "By default 3.", examples = "3")
          @Nullable Integer level)
      implements JsonRequest {}

  @POST
  @Path("{id}/bots")
  @Operation(
      summary = "Fill a free seat at your table with a bot",
      description = "The game starts when the table is full.")
  @Extension(name = ERRORS, value = "not_seated forbidden table_full game_over engine_help_refused")
  public GameView addBot(@PathParam("id") String id, BotRequest request) {
    return views.of(tables.addBot(GameRepository.id(id), caller.player().id(), request.level()));
  }

  /** The terms of a rematch. */
  public record RematchRequest(
      @Schema(description = "It is rated only if both players ask for that.", examples = "false")
          @Nullable Boolean rated)
      implements JsonRequest {}

  @POST
  @Path("{id}/rematch")
  @Operation(
      summary = "Offer or accept a rematch",
      description =
          "Once every seat is in `rematchOffers`, `rematchGameId` names a game from the same start,"
              + " with the seats rotated. The offer of a live game lapses after 15 minutes, or when"
              + " its maker logs out, starts a live game against a person, or has been away for 15"
              + " s. Any other waits for 7 days.")
  @Extension(
      name = ERRORS,
      value =
          "not_seated not_started game_not_over wrong_state too_many_games already_playing blocked"
              + " not_ratable engine_help_refused")
  public GameView offerRematch(
      @PathParam("id") String id, @RequestBody(required = false) RematchRequest request) {
    countNewGame();
    return views.of(
        rematcher.offer(
            GameRepository.id(id), caller.player().id(), Boolean.TRUE.equals(request.rated())));
  }

  @DELETE
  @Path("{id}/rematch")
  @Operation(
      summary = "Withdraw or decline a rematch",
      description = "It changes nothing once the rematch has started.")
  @Extension(name = ERRORS, value = "not_seated not_started game_not_over")
  public GameView declineRematch(@PathParam("id") String id) {
    return views.of(rematcher.withdraw(GameRepository.id(id), caller.player().id()));
  }

  private void countNewGame() {
    limiter.consume(GameLimit.NEW_GAMES_BY_PLAYER, caller.player().id());
    limiter.consume(GameLimit.NEW_GAMES_BY_ADDRESS, caller.address());
  }
}
