package org.quoridor.game.admin;

import static org.quoridor.common.api.OpenApiConventions.ERRORS;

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
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.admin.AdminDesk;
import org.quoridor.common.admin.ReasonRequest;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.JsonRequest;
import org.quoridor.common.api.Page;
import org.quoridor.common.api.PageRequest;
import org.quoridor.common.auth.AccessToken;
import org.quoridor.common.events.Event.GameVoided;
import org.quoridor.common.events.Outbox;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.history.GameQuery;
import org.quoridor.game.history.History;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameSummary;
import org.quoridor.game.view.GameView;

/** Games, for admins. */
@Path("/api/v1/admin/games")
@Tag(name = "Admin: games", description = "Log in as `admin` and Authorize to use these.")
@RolesAllowed(AccessToken.ADMIN)
public class GameAdminResource extends AdminDesk {
  private final Census census;
  private final History history;
  private final GameStore store;
  private final GameUpdater updater;
  private final Outbox outbox;
  private final CallerViews views;
  private final PlayClock clock;

  GameAdminResource(
      Census census,
      History history,
      GameStore store,
      GameUpdater updater,
      Outbox outbox,
      CallerViews views,
      PlayClock clock) {
    this.census = census;
    this.history = history;
    this.store = store;
    this.updater = updater;
    this.outbox = outbox;
    this.views = views;
    this.clock = clock;
  }

  /** Who is to win. */
  public record AdjudicationRequest(
      @NotNull @Min(0) @Max(3) @Schema(description = "A seat.", examples = "0") Integer winner,
      @Size(max = 500) @Schema(description = "Kept in the audit log.") @Nullable String reason)
      implements JsonRequest {}

  @GET
  @Path("overview")
  @Operation(summary = "See the numbers of games and streams, and the event backlog")
  public Census.GamesOverview overview() {
    return census.overview();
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
    return views.of(store.load(GameStore.id(id)));
  }

  @POST
  @Path("{id}/abort")
  @Transactional
  @Operation(summary = "Abort a game", description = "No winner, no rating change, no cooldown.")
  @Extension(name = ERRORS, value = "game_over")
  public GameView abortGame(@PathParam("id") String id, ReasonRequest request) {
    return act(
        "abort", id, request.text(), (game, now) -> Change.of(game, game.play().cancel(now)));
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
        (game, now) -> {
          if (request.winner() >= game.seats().size()) {
            throw ErrorCode.BAD_REQUEST.because("Field \"winner\" must be a seat of this game.");
          }
          return Change.of(game, game.play().adjudicate(request.winner(), now));
        });
  }

  @POST
  @Path("{id}/void")
  @Transactional
  @Operation(
      summary = "Void a finished game",
      description =
          "It is marked `voided`, and both players get back what it changed of their ratings.")
  @Extension(name = ERRORS, value = "game_not_over wrong_state")
  public GameView voidGame(@PathParam("id") String id, ReasonRequest request) {
    GameView voided = act("void", id, request.text(), (game, now) -> Change.to(asVoided(game)));
    outbox.publish(new GameVoided(GameStore.id(id)));
    return voided;
  }

  private static StoredGame asVoided(StoredGame game) {
    if (!game.play().over()) {
      throw ErrorCode.GAME_NOT_OVER.because("The game has not ended: abort it instead.");
    }
    if (game.play().status() == Status.ABORTED || game.aftermath().voided()) {
      throw ErrorCode.WRONG_STATE.because("The game was aborted or voided, so no result stands.");
    }
    return game.with(game.aftermath().asVoided());
  }

  private GameView act(
      String action, String id, String detail, BiFunction<StoredGame, Instant, Change> decision) {
    Instant now = clock.shown();
    StoredGame game = updater.update(GameStore.id(id), now, it -> decision.apply(it, now));
    audit.record(action, game.id(), detail);
    return views.of(game);
  }
}
