package org.quoridor.matchmaking.tournament;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.matchmaking.tournament.director.TournamentDirector;
import org.quoridor.matchmaking.tournament.schedule.ScheduleService;
import org.quoridor.matchmaking.tournament.store.StreamUserRepository;
import org.quoridor.matchmaking.tournament.store.TournamentRepository;
import org.quoridor.matchmaking.tournament.store.TournamentStatus;
import org.quoridor.matchmaking.tournament.store.TournamentTerms;
import org.quoridor.matchmaking.tournament.view.Tournament;
import org.quoridor.matchmaking.tournament.view.TournamentEditRequest;
import org.quoridor.matchmaking.tournament.view.TournamentRequest;
import org.quoridor.matchmaking.tournament.view.TournamentViews;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.UsernamesRequest;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.AccessToken;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Inbox;

/** Tournaments, for players and organisers. */
@Path("/api/v1/tournaments")
@Tag(
    name = "Tournaments",
    description =
        "Arena, Swiss and round robin. A pairing arrives on the player's stream, as any game does.")
public class TournamentResource {
  private static final int FINISHED_LISTED = 100;

  private final TournamentService service;
  private final TournamentRepository tournaments;
  private final TournamentDirector director;
  private final TournamentViews views;
  private final StreamUserRepository streamUsers;
  private final PlayerRepository players;
  private final Inbox inbox;
  private final Caller caller;
  private final RateLimiter limiter;
  private final ServerClock clock;
  private final ScheduleService schedules;
  private final OrganiserService organisers;

  TournamentResource(
      TournamentService service,
      TournamentRepository tournaments,
      TournamentDirector director,
      TournamentViews views,
      StreamUserRepository streamUsers,
      PlayerRepository players,
      Inbox inbox,
      Caller caller,
      RateLimiter limiter,
      ServerClock clock,
      ScheduleService schedules,
      OrganiserService organisers) {
    this.service = service;
    this.tournaments = tournaments;
    this.director = director;
    this.views = views;
    this.streamUsers = streamUsers;
    this.players = players;
    this.inbox = inbox;
    this.caller = caller;
    this.limiter = limiter;
    this.clock = clock;
    this.schedules = schedules;
    this.organisers = organisers;
  }

  @POST
  @Authenticated
  @ResponseStatus(201)
  @Operation(
      summary = "Create a tournament",
      description = "It needs a registered account. The organiser joins like anyone else.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = Tournament.class,
      responseCode = "201",
      responseDescription = "The tournament")
  @Extension(name = ERRORS, value = "unknown_setup forbidden not_ratable too_many_tournaments")
  public Tournament createTournament(TournamentRequest request) {
    Player organiser = caller.player();
    if (organiser.guest()) {
      throw CommonError.FORBIDDEN.because("Register to create a tournament.");
    }
    TournamentTerms terms = request.terms();
    Instant start = request.start(clock.now(), null);
    limiter.consume(MatchmakingLimit.TOURNAMENTS_BY_PLAYER, organiser.id());
    return organisers.create(organiser, terms, start);
  }

  @GET
  @PermitAll
  @Transactional
  @Operation(
      summary = "List the public tournaments",
      description =
          "The latest first; or the soonest first, if only created and running ones are asked for.")
  public Page<Tournament> listTournaments(
      @QueryParam("status") @Parameter(description = "created, running, finished or cancelled.")
          List<String> status,
      @BeanParam PageRequest page) {
    Set<TournamentStatus> wanted =
        status.isEmpty()
            ? Set.of(TournamentStatus.values())
            : WireFormat.parseAll(TournamentStatus.class, "status", status);
    return Page.of(
            tournaments.listed(wanted, page),
            page.limit(),
            last -> Cursor.of(last.startsAt, last.id))
        .map(row -> views.tournament(row, null));
  }

  @GET
  @Path("mine")
  @Authenticated
  @Transactional
  @Operation(
      summary = "List the tournaments that you organise or are in",
      description =
          "Those that are not over, the soonest first. Then the last 100 private ones of your own"
              + " that have finished.")
  public Page<Tournament> listOwnTournaments() {
    UUID player = caller.player().id();
    return new Page<>(
            Stream.concat(
                    tournaments.openFor(player).stream(),
                    tournaments.finishedUnlistedOf(player, FINISHED_LISTED).stream())
                .toList(),
            null)
        .map(row -> views.tournament(row, null));
  }

  @GET
  @Path("{id}")
  @PermitAll
  @Operation(summary = "Get a tournament")
  public Tournament getTournament(@PathParam("id") String id) {
    return service.read(id, caller.optional().map(Player::id).orElse(null));
  }

  @PATCH
  @Path("{id}")
  @Authenticated
  @Operation(
      summary = "Change a tournament's name, description or start",
      description = "For its organiser until it is over, and for the staff at any time.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public Tournament editTournament(@PathParam("id") String id, TournamentEditRequest request) {
    limiter.consume(MatchmakingLimit.TOURNAMENT_EDITS_BY_PLAYER, caller.player().id());
    organisers.edit(caller.player(), id, request);
    return getTournament(id);
  }

  @POST
  @Path("{id}/join")
  @Authenticated
  @Operation(
      summary = "Join a tournament, or come back to it",
      description = "It is safe to repeat.")
  @Extension(name = ERRORS, value = "forbidden tournament_closed not_ratable too_many_tournaments")
  public Tournament joinTournament(@PathParam("id") String id) {
    Player player = limited();
    inbox.awaitAccountChanges();
    players.catchUp(player);
    streamUsers.forget(player.id());
    return service.join(player, id);
  }

  @POST
  @Path("{id}/withdraw")
  @Authenticated
  @Operation(
      summary = "Withdraw from a tournament",
      description =
          "You keep your points, and may come back. From a round robin that has started you leave"
              + " for good, and forfeit your remaining games. It is safe to repeat.")
  public Tournament withdrawFromTournament(@PathParam("id") String id) {
    return service.withdraw(limited(), id);
  }

  @POST
  @Path("{id}/start")
  @Authenticated
  @Operation(
      summary = "Start a tournament early",
      description =
          "For its organiser or the staff. During an outage, it starts when that is over.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public Tournament startTournament(@PathParam("id") String id) {
    organisers.startNow(limited(), id);
    director.step(id);
    schedules.makeDue();
    return getTournament(id);
  }

  @POST
  @Path("{id}/next-round")
  @Authenticated
  @Operation(
      summary = "Start the next round of a tournament with manual rounds",
      description = "For its organiser or the staff, once the last round's games are over.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public Tournament startNextRound(@PathParam("id") String id) {
    organisers.startNextRound(limited(), id);
    director.step(id);
    return getTournament(id);
  }

  @POST
  @Path("{id}/cancel")
  @Authenticated
  @Operation(
      summary = "Cancel a tournament",
      description = "For its organiser or the staff. Games in progress go on.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public Tournament cancelTournament(@PathParam("id") String id) {
    organisers.cancel(limited(), id);
    schedules.makeDue();
    return getTournament(id);
  }

  @POST
  @Path("{id}/players")
  @RolesAllowed(AccessToken.ADMIN)
  @Operation(
      summary = "Enter players in a tournament",
      description =
          "For an admin. All or none. It is safe to repeat, and lets a removed player back in.")
  @Extension(
      name = ERRORS,
      value = "forbidden tournament_closed not_ratable too_many_tournaments wrong_state")
  public Tournament enterInTournament(@PathParam("id") String id, UsernamesRequest request) {
    inbox.awaitAccountChanges();
    organisers.enter(id, request.names());
    return getTournament(id);
  }

  @DELETE
  @Path("{id}/players/{username}")
  @Authenticated
  @Operation(
      summary = "Remove a player from a tournament",
      description = "For its organiser or the staff.")
  @APIResponse(
      responseCode = "204",
      description = "They are out of the standings, and cannot join again.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public void removeFromTournament(
      @PathParam("id") String id, @PathParam("username") String username) {
    organisers.remove(limited(), id, username);
  }

  private Player limited() {
    limiter.consume(MatchmakingLimit.TOURNAMENT_REQUESTS_BY_PLAYER, caller.player().id());
    return caller.player();
  }
}
