package org.quoridor.game.history;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.StreamingOutput;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.quoridor.game.GameLimit;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.GameSearch;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameSummary;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.auth.Caller;

/** Lists and exports games. */
@Path("/api/v1/games")
@Tag(name = "History", description = "Lists, records and archives of games.")
public class HistoryResource {
  private static final String NDJSON = "application/x-ndjson";

  private final GameListService history;
  private final GameSearch search;
  private final GameRepository games;
  private final GameRecordWriter records;
  private final GameExporter exporter;
  private final CallerViews views;
  private final Caller caller;
  private final RateLimiter limiter;

  HistoryResource(
      GameListService history,
      GameSearch search,
      GameRepository games,
      GameRecordWriter records,
      GameExporter exporter,
      CallerViews views,
      Caller caller,
      RateLimiter limiter) {
    this.history = history;
    this.search = search;
    this.games = games;
    this.records = records;
    this.exporter = exporter;
    this.views = views;
    this.caller = caller;
    this.limiter = limiter;
  }

  @GET
  @PermitAll
  @Operation(
      summary = "List games, newest first",
      description = "Only queue games are listed, unless `player` is the token's own name.")
  public Page<GameSummary> listGames(@BeanParam GameQuery query, @BeanParam PageRequest page) {
    return views.of(history.page(history.filter(query, caller.optional(), false), page));
  }

  @GET
  @Path("current")
  @Authenticated
  @Operation(summary = "List the games that you wait for or play in, to resume them")
  public Page<GameSummary> listCurrentGames() {
    return views.of(new Page<>(search.openFor(caller.player().id()), null));
  }

  @GET
  @Path("{id}/record")
  @PermitAll
  @Produces("text/plain; charset=UTF-8")
  @Operation(
      summary = "Get a game as text",
      description = "Tags, moves and clock times. `analysis/position` reads it back as `moves`.")
  public String getRecord(@PathParam("id") String id) {
    return records.write(games.load(GameRepository.id(id)));
  }

  @GET
  @Path("export")
  @PermitAll
  @Produces(NDJSON)
  @Operation(
      summary = "Download a player's games, newest first",
      description = "`player` is required. Others get only the player's queue games.")
  @APIResponse(
      responseCode = "200",
      description = "A game on each line, with `moveClocksMs`: the mover's time after each move.",
      content = @Content(mediaType = NDJSON, schema = @Schema(type = SchemaType.STRING)))
  public StreamingOutput exportGames(@BeanParam GameQuery query) {
    if (query.player() == null) {
      throw CommonError.BAD_REQUEST.because("Parameter \"player\" is required.");
    }
    limiter.consume(GameLimit.EXPORTS_BY_ADDRESS, caller.address());
    return exporter.export(history.filter(query, caller.optional(), false), views.viewer());
  }
}
