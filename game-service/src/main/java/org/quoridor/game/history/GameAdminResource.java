package org.quoridor.game.history;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameSummary;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.admin.BaseAdminResource;
import org.quoridor.platform.admin.ReasonRequest;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.auth.AccessToken;

/** Games, for admins. */
@Path("/api/v1/admin/games")
@Tag(name = "Admin: games", description = "Find any game, and end, void or restore it.")
@RolesAllowed(AccessToken.ADMIN)
public class GameAdminResource extends BaseAdminResource {
  private final GameStats stats;
  private final GameListService history;
  private final GameRepository games;
  private final GameUpdater updater;
  private final CallerViews views;
  private final PlayClock clock;

  GameAdminResource(
      GameStats stats,
      GameListService history,
      GameRepository games,
      GameUpdater updater,
      CallerViews views,
      PlayClock clock) {
    this.stats = stats;
    this.history = history;
    this.games = games;
    this.updater = updater;

    this.views = views;
    this.clock = clock;
  }

  /** Who is to win. */
  @Schema(examples = "{\"winner\": 0, \"reason\": \"\"}")
  public record AdjudicationRequest(
      @NotNull @Min(0) @Max(3) @Schema(description = "A seat.", examples = "0") Integer winner,
      @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason)
      implements JsonRequest {}

  @GET
  @Path("overview")
  @Operation(summary = "See the numbers of games and streams, and the event backlog")
  public GameStats.GamesOverview overview() {
    return stats.overview();
  }

  @GET
  @Operation(summary = "Find games, private ones too, newest first")
  public Page<GameSummary> find(@BeanParam GameQuery query, @BeanParam PageRequest page) {
    return views.of(history.page(history.filter(query, Optional.empty(), true), page));
  }

  @GET
  @Path("{id}")
  @Operation(summary = "Inspect a game")
  public GameView inspect(@PathParam("id") String id) {
    return views.of(games.load(GameRepository.id(id)));
  }

  @POST
  @Path("{id}/abort")
  @Transactional
  @Operation(summary = "Abort a game", description = "No winner, no rating change, no cooldown.")
  @Extension(name = ERRORS, value = "game_over")
  public GameView abortGame(@PathParam("id") String id, ReasonRequest request) {
    return act("abort", id, request.text(), EndingRules::cancel);
  }

  @POST
  @Path("{id}/adjudicate")
  @Transactional
  @Operation(summary = "End a game by naming its winner", description = "A rated game is rated.")
  @Extension(name = ERRORS, value = "not_started game_over already_left")
  public GameView adjudicate(@PathParam("id") String id, AdjudicationRequest request) {
    String detail =
        "Seat " + request.winner() + " wins. " + Objects.requireNonNullElse(request.reason(), "");
    return act(
        "adjudicate",
        id,
        detail.strip(),
        (game, now) -> EndingRules.adjudicate(game, request.winner(), now));
  }

  @POST
  @Path("{id}/void")
  @Transactional
  @Operation(
      summary = "Void a finished game",
      description =
          "It is marked `voided`, and both players' ratings become what they would be without it.")
  @Extension(name = ERRORS, value = "game_not_over wrong_state")
  public GameView voidGame(@PathParam("id") String id, ReasonRequest request) {
    return act("void", id, request.text(), (game, now) -> EndingRules.voidResult(game));
  }

  @POST
  @Path("{id}/restore")
  @Transactional
  @Operation(
      summary = "Restore a voided game",
      description = "Its result counts again, in ratings and in its tournament.")
  @Extension(name = ERRORS, value = "wrong_state")
  public GameView restoreGame(@PathParam("id") String id, ReasonRequest request) {
    return act("restore", id, request.text(), (game, now) -> EndingRules.restoreResult(game));
  }

  private GameView act(
      String action, String id, String detail, BiFunction<GameState, PlayTime, Decision> rule) {
    PlayTime now = clock.estimate();
    GameState game =
        updater.updateInTransaction(GameRepository.id(id), now, it -> rule.apply(it, now)).game();
    audit.record(action, game.id(), detail, game.players());
    return views.of(game);
  }
}
