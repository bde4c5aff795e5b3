package org.quoridor.matchmaking.tournament.view;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.quoridor.matchmaking.tournament.store.EntryRepository;
import org.quoridor.matchmaking.tournament.store.PairingRepository;
import org.quoridor.matchmaking.tournament.store.Standings;
import org.quoridor.matchmaking.tournament.store.TournamentEntity;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Costly;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;

/** Tournaments' standings and pairings, and players' placings. */
@Path("/api/v1/tournaments")
@Tag(name = "Tournaments")
@PermitAll
@Transactional
public class ResultsResource {
  private final TournamentRepository tournaments;
  private final EntryRepository entries;
  private final PairingRepository pairings;
  private final StandingsCache standings;
  private final TournamentViews views;
  private final PlayerRepository players;
  private final Caller caller;

  ResultsResource(
      TournamentRepository tournaments,
      EntryRepository entries,
      PairingRepository pairings,
      StandingsCache standings,
      TournamentViews views,
      PlayerRepository players,
      Caller caller) {
    this.tournaments = tournaments;
    this.entries = entries;
    this.pairings = pairings;
    this.standings = standings;
    this.views = views;
    this.players = players;
    this.caller = caller;
  }

  /** A player's final place in a tournament. */
  public record Placing(@Schema(examples = "1") int rank, int score, Tournament tournament) {}

  @GET
  @Path("{id}/standings")
  @Operation(summary = "List a tournament's standings")
  public Page<Standing> listStandings(
      @PathParam("id") String id,
      @QueryParam("player") @Parameter(description = "Only this player's line.")
          @Nullable String player,
      @BeanParam PageRequest page) {
    Standings all = standings.of(tournaments.get(id));
    List<Standings.Row> rows =
        player == null
            ? all.rows().stream()
                .skip(Math.max(0, page.after().map(Cursor::key).orElse(0L)))
                .limit(page.rows())
                .toList()
            : Stream.ofNullable(all.byPlayer().get(idOf(player))).toList();
    return Page.of(views.standings(rows), page.limit(), last -> Cursor.of(last.rank()));
  }

  @GET
  @Path("{id}/standings.csv")
  @Costly
  @Operation(
      summary = "Download a tournament's standings",
      description =
          "In UTF-8. A name that a spreadsheet could take for a formula or a number starts with an"
              + " apostrophe.")
  @APIResponse(
      responseCode = "200",
      description = "The standings",
      content =
          @Content(
              mediaType = "text/csv",
              schema = @Schema(type = SchemaType.STRING, format = "binary")))
  public Response downloadStandings(
      @PathParam("id") String id,
      @QueryParam("delimiter")
          @DefaultValue("comma")
          @Parameter(
              description = "comma, or semicolon for a spreadsheet that writes decimal commas.")
          String delimiter) {
    TournamentEntity tournament = tournaments.get(id);
    return Response.ok(
            StandingsCsv.of(
                tournament.terms,
                views.standings(standings.of(tournament).rows()),
                WireFormat.parse(StandingsCsv.Delimiter.class, "delimiter", delimiter)),
            "text/csv; charset=utf-8")
        .header(
            HttpHeaders.CONTENT_DISPOSITION,
            "attachment; filename=\"standings-" + tournament.id + ".csv\"")
        .build();
  }

  @GET
  @Path("{id}/cross-table")
  @Costly
  @Operation(summary = "Get a round robin's cross table")
  @Extension(name = ERRORS, value = "wrong_state")
  public CrossTable getCrossTable(@PathParam("id") String id) {
    TournamentEntity tournament = tournaments.get(id);
    if (!tournament.terms.roundRobin()) {
      throw CommonError.WRONG_STATE.because("Only a round robin has a cross table.");
    }
    return views.crossTable(tournament, standings.of(tournament), pairings.all(tournament.id));
  }

  @GET
  @Path("{id}/pairings")
  @Operation(summary = "List who played whom in a tournament, newest first")
  public Page<TournamentPairing> listPairings(
      @PathParam("id") String id,
      @QueryParam("round") @Min(0) @Max(100) @Nullable Integer round,
      @QueryParam("player") @Nullable String player,
      @QueryParam("playing")
          @DefaultValue("false")
          @Parameter(description = "Only the games in progress.")
          Boolean playing,
      @BeanParam PageRequest page) {
    TournamentEntity tournament = tournaments.get(id);
    return views.pairings(
        tournament,
        Page.of(
            pairings.page(
                tournament.id, round, player == null ? null : idOf(player), playing, page),
            page.limit(),
            last -> Cursor.of(last.number)));
  }

  @GET
  @Path("placings/{player}")
  @Operation(
      summary = "List a player's final places, newest first",
      description = "Only the player sees those in private tournaments.")
  public Page<Placing> listPlacings(
      @PathParam("player") String player, @BeanParam PageRequest page) {
    UUID id = idOf(player);
    boolean own = caller.optional().filter(it -> it.id().equals(id)).isPresent();
    return Page.of(
            entries.placings(id, own, page),
            page.limit(),
            last -> Cursor.of(last.joinedAt, last.id))
        .map(
            entry ->
                new Placing(
                    Objects.requireNonNull(entry.rank),
                    entry.score,
                    views.tournament(tournaments.findById(entry.tournamentId), null)));
  }

  private UUID idOf(String nameOrId) {
    return players
        .named(nameOrId)
        .orElseThrow(() -> CommonError.NOT_FOUND.because("No player has this name."))
        .id();
  }
}
