package org.quoridor.game.start;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.contracts.Player;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.play.GameFinisher;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameView;
import org.quoridor.platform.auth.Caller;

/** Private tables, by their codes. */
@Path("/api/v1/tables")
@Tag(name = "Tables")
public class TableResource {
  private final TableService tables;
  private final GameFinisher finisher;
  private final CallerViews views;
  private final Caller caller;
  private final TableFinder finder;

  TableResource(
      TableService tables,
      GameFinisher finisher,
      CallerViews views,
      Caller caller,
      TableFinder finder) {
    this.finder = finder;
    this.tables = tables;
    this.finisher = finisher;
    this.views = views;
    this.caller = caller;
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
  @Extension(name = ERRORS, value = "table_full game_over too_many_games host_away")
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
    return views.of(finisher.leaveTable(table(code).id(), caller.player().id()));
  }

  private GameState table(String typed) {
    return finder.find(typed, caller.optional().map(Player::id), caller.address());
  }
}
