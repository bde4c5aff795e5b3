package org.quoridor.game.history;

import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.game.GameLimit;
import org.quoridor.game.store.GameFilter;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.HeadToHeadRepository;
import org.quoridor.game.view.CallerViews;
import org.quoridor.game.view.GameSummary;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.Downloads;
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
  private final HeadToHeadRepository headToHead;
  private final GameRepository games;
  private final GameRecordWriter records;
  private final GameExporter exporter;
  private final CallerViews views;
  private final Caller caller;
  private final RateLimiter limiter;
  private final Downloads downloads;

  HistoryResource(
      GameListService history,
      GameRepository games,
      GameRecordWriter records,
      GameExporter exporter,
      CallerViews views,
      Caller caller,
      HeadToHeadRepository headToHead,
      RateLimiter limiter,
      Downloads downloads) {
    this.headToHead = headToHead;
    this.history = history;
    this.games = games;
    this.records = records;
    this.exporter = exporter;
    this.views = views;
    this.caller = caller;
    this.limiter = limiter;
    this.downloads = downloads;
  }

  @GET
  @PermitAll
  @Operation(
      summary = "List games, newest first",
      description =
          "Only queue games and rated games are listed, unless a filter names the token's own"
              + " player. A filter that is given twice matches either value.")
  public Page<GameSummary> listGames(@BeanParam GameQuery query, @BeanParam PageRequest page) {
    return views.of(history.page(history.filter(query, caller.optional(), false), page));
  }

  @GET
  @Path("score")
  @Costly
  @PermitAll
  @Operation(
      summary = "Get a player's score against an opponent",
      description = "Counts their games for two. Private games count only for those two.")
  public HeadToHeadRepository.Score getScore(
      @QueryParam("player") @Parameter(required = true) @Nullable String player,
      @QueryParam("opponent") @Parameter(required = true) @Nullable String opponent) {
    if (player == null || opponent == null) {
      throw CommonError.BAD_REQUEST.because("Parameters \"player\" and \"opponent\" are required.");
    }
    List<UUID> pair =
        Stream.of(player, opponent).map(name -> history.idOf(name, caller.optional())).toList();
    return pair.get(0).equals(pair.get(1))
        ? new HeadToHeadRepository.Score(0, 0)
        : headToHead.score(
            pair.get(0),
            pair.get(1),
            caller.optional().map(Player::id).filter(pair::contains).isPresent());
  }

  @GET
  @Path("current")
  @Authenticated
  @Operation(summary = "List the games that you wait for or play in, to resume them")
  public Page<GameSummary> listCurrentGames() {
    return views.of(new Page<>(games.openFor(caller.player().id()), null));
  }

  @GET
  @Path("{id}/record")
  @Costly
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
  @Blocking
  @PermitAll
  @Produces(NDJSON)
  @Operation(
      summary = "Download a player's games, newest first",
      description =
          "`player` is required, unless `rated` is true. Others get only queue games and rated"
              + " games.")
  @APIResponse(
      responseCode = "200",
      description = "A `Game` on each line, to be read as it arrives.",
      content =
          @Content(
              mediaType = NDJSON,
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Uni<Void> exportGames(
      @Context HttpServerRequest request,
      @BeanParam GameQuery query,
      @QueryParam("limit") @Min(1) @Parameter(description = "By default all.")
          @Nullable Integer limit) {
    GameFilter filter = history.filter(query, caller.optional(), false);
    if (filter.players().isEmpty() && !filter.rated().equals(Set.of(true))) {
      throw CommonError.BAD_REQUEST.because(
          "Parameter \"player\" is required, unless \"rated\" is true.");
    }
    limiter.consume(GameLimit.EXPORTS_BY_ADDRESS, caller.address());
    return downloads.send(
        request,
        caller.client(),
        Map.of(HttpHeaders.CONTENT_TYPE, NDJSON),
        exporter.batches(
            filter, Objects.requireNonNullElse(limit, Integer.MAX_VALUE), views.viewer()));
  }
}
