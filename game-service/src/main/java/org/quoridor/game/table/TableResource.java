package org.quoridor.game.table;

import static org.quoridor.common.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.auth.Caller;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.common.players.Player;
import org.quoridor.game.play.Exits;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameView;

/** Private tables, by their codes. */
@Path("/api/v1/tables")
@Tag(name = "Tables")
public class TableResource {
  private final Tables tables;
  private final Exits exits;
  private final GameSearch search;
  private final CallerViews views;
  private final Caller caller;
  private final RateLimiter limiter;

  TableResource(
      Tables tables,
      Exits exits,
      GameSearch search,
      CallerViews views,
      Caller caller,
      RateLimiter limiter) {
    this.tables = tables;
    this.exits = exits;
    this.search = search;
    this.views = views;
    this.caller = caller;
    this.limiter = limiter;
  }

  @GET
  @Path("{code: .+}")
  @PermitAll
  @Operation(
      summary = "Preview a table",
      description = "The code may be in either case, hold dashes or spaces, or be the whole link.")
  public GameView previewTable(@PathParam("code") String code) {
    return views.of(table(code));
  }

  @POST
  @Path("{code: .+}/join")
  @Authenticated
  @Operation(
      summary = "Take a seat",
      description = "The game starts when the table is full. Joining again changes nothing.")
  @Extension(name = ERRORS, value = "table_full game_over too_many_games")
  public GameView joinTable(@PathParam("code") String code) {
    return views.of(tables.join(table(code), caller.player()));
  }

  @POST
  @Path("{code: .+}/leave")
  @Authenticated
  @Operation(
      summary = "Leave a table before it starts",
      description = "Your seat is free again. If you are the host, the table closes.")
  @Extension(name = ERRORS, value = "not_seated already_started game_over")
  public GameView leaveTable(@PathParam("code") String code) {
    return views.of(exits.leaveTable(table(code).id(), caller.player().id()));
  }

  private StoredGame table(String typed) {
    Optional<UUID> player = caller.optional().map(Player::id);
    player.ifPresent(id -> limiter.spend(Limit.WRONG_CODES_BY_PLAYER, id));
    limiter.spend(Limit.WRONG_CODES_BY_ADDRESS, caller.address());
    StoredGame table =
        search
            .withCode(TableCode.parse(typed))
            .orElseThrow(() -> ErrorCode.NOT_FOUND.because("No table has this code."));
    player.ifPresent(id -> limiter.refund(Limit.WRONG_CODES_BY_PLAYER, id));
    limiter.refund(Limit.WRONG_CODES_BY_ADDRESS, caller.address());
    return table;
  }
}
