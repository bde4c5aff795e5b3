package org.quoridor.matchmaking.challenge;

import static org.quoridor.platform.api.OpenApiConventions.ERRORS;

import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import jakarta.annotation.security.PermitAll;
import jakarta.transaction.Transactional;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.JsonRequest;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.events.Inbox;

/** Challenges, for players. */
@Path("/api/v1/challenges")
@Tag(name = "Challenges", description = "Offer a game for two to one player, or to anyone.")
public class ChallengeResource {
  private final ChallengeService service;
  private final ChallengeRepository challenges;
  private final ChallengeLongPolls longPolls;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final Inbox inbox;
  private final Caller caller;
  private final RateLimiter limiter;

  ChallengeResource(
      ChallengeService service,
      ChallengeRepository challenges,
      ChallengeLongPolls longPolls,
      PlayerRepository players,
      PreferenceRepository preferences,
      Inbox inbox,
      Caller caller,
      RateLimiter limiter) {
    this.service = service;
    this.challenges = challenges;
    this.longPolls = longPolls;
    this.players = players;
    this.preferences = preferences;
    this.inbox = inbox;
    this.caller = caller;
    this.limiter = limiter;
  }

  /** Why a challenge is declined. */
  public record DeclineRequest(
      @Schema(
              enumeration = {
                "generic",
                "later",
                "too_fast",
                "too_slow",
                "rated",
                "casual",
                "setup"
              },
              description = "rated and casual name what you would accept.",
              examples = "later")
          @Nullable String reason)
      implements JsonRequest {}

  @POST
  @Authenticated
  @Blocking
  @ResponseStatus(201)
  @Operation(
      summary = "Challenge a player, or anyone",
      description =
          "A live one expires after 5 minutes, or 15 if it names nobody, and any other after 7"
              + " days. A repeat returns the open challenge. If that player has already offered you"
              + " the same game, the answer is their challenge, accepted.")
  @Produces(MediaType.APPLICATION_JSON)
  @APIResponseSchema(
      value = Challenge.class,
      responseCode = "201",
      responseDescription = "The challenge")
  @Extension(
      name = ERRORS,
      value =
          "unknown_setup not_found challenge_refused already_playing wrong_state not_ratable"
              + " too_many_challenges too_many_games")
  public Uni<Challenge> createChallenge(ChallengeRequest request, @Context HttpHeaders headers) {
    Player player = caller.player();
    ChallengeTerms terms = request.terms();
    limiter.consume(MatchmakingLimit.CHALLENGES_BY_PLAYER, player.id());
    limiter.consume(MatchmakingLimit.CHALLENGES_BY_ADDRESS, caller.address());
    Player invited = request.username() == null ? null : invited(request.username(), player);
    return service.create(
        player,
        invited,
        terms,
        invited == null && !Boolean.FALSE.equals(request.listed()),
        authorization(headers));
  }

  @GET
  @Authenticated
  @Transactional
  @Operation(summary = "List the open challenges from you and to you, newest first")
  public Page<Challenge> listOwnChallenges(@BeanParam PageRequest page) {
    return views(pageOf(challenges.involving(caller.player().id(), page), page));
  }

  @GET
  @Path("open")
  @PermitAll
  @Transactional
  @Operation(
      summary = "List the challenges that anyone may accept, newest first",
      description = "With a token, it leaves out those whom you block, or who block you.")
  public Page<Challenge> listOpenChallenges(
      @QueryParam("pool") @DefaultValue("people") @Schema(enumeration = {"people", "bots"})
          String pool,
      @BeanParam PageRequest page) {
    Page<ChallengeEntity> found =
        pageOf(challenges.listed(WireFormat.parse(Ladder.class, "pool", pool), page), page);
    Set<UUID> hidden =
        caller.optional().map(player -> preferences.of(player.id())).stream()
            .flatMap(
                own ->
                    preferences
                        .ofAll(found.items().stream().map(it -> it.challengerId).toList())
                        .stream()
                        .filter(own::blocksOrBlockedBy))
            .map(Preferences::playerId)
            .collect(Collectors.toSet());
    return views(
        new Page<>(
            found.items().stream().filter(it -> !hidden.contains(it.challengerId)).toList(),
            found.next()));
  }

  @GET
  @Path("{id}")
  @PermitAll
  @Blocking
  @Operation(
      summary = "Get or poll a challenge",
      description =
          "Holds the request until it is settled, for at most `waitSeconds`. One that names a"
              + " player is shown only to the two. So are the `gameId` and `to` of a listed,"
              + " unrated one.")
  public Uni<Challenge> getChallenge(
      @PathParam("id") String id,
      @QueryParam("waitSeconds") @DefaultValue("0") @Min(0) @Max(30) Integer waitSeconds) {
    UUID player = caller.optional().map(Player::id).orElse(null);
    ChallengeEntity challenge = service.read(id, player);
    if (waitSeconds == 0 || challenge.settledAt != null) {
      return Uni.createFrom().item(challenge.viewFor(player, players));
    }
    limiter.consume(
        MatchmakingLimit.CHALLENGE_REQUESTS_BY_PLAYER, player == null ? caller.address() : player);
    return longPolls
        .awaitSettled(challenge.id, Duration.ofSeconds(waitSeconds))
        .map(it -> it.viewFor(player, players));
  }

  @POST
  @Path("{id}/accept")
  @Authenticated
  @Blocking
  @Operation(
      summary = "Accept a challenge",
      description = "Answers once `gameId` can be fetched. It is safe to repeat.")
  @Extension(
      name = ERRORS,
      value = "wrong_state already_playing host_away challenge_refused not_ratable too_many_games")
  public Uni<Challenge> acceptChallenge(@PathParam("id") String id, @Context HttpHeaders headers) {
    limiter.consume(MatchmakingLimit.CHALLENGE_REQUESTS_BY_PLAYER, caller.player().id());
    inbox.awaitAccountChanges();
    return service.accept(caller.player(), id, authorization(headers));
  }

  @POST
  @Path("{id}/decline")
  @Authenticated
  @Operation(summary = "Decline a challenge")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public Challenge declineChallenge(@PathParam("id") String id, DeclineRequest request) {
    return service.decline(
        caller.player(),
        id,
        Objects.requireNonNullElse(
            WireFormat.parseNullable(DeclineReason.class, "reason", request.reason()),
            DeclineReason.GENERIC));
  }

  @DELETE
  @Path("{id}")
  @Authenticated
  @Operation(summary = "Cancel your challenge")
  @APIResponse(responseCode = "204", description = "No game will come of it.")
  @Extension(name = ERRORS, value = "forbidden wrong_state")
  public void cancelChallenge(@PathParam("id") String id) {
    if (!service.cancel(caller.player(), id)) {
      throw CommonError.WRONG_STATE.because("The challenge has been accepted.");
    }
  }

  private Player invited(String name, Player challenger) {
    inbox.awaitAccountChanges();
    Player invited =
        players
            .named(name)
            .orElseThrow(() -> CommonError.NOT_FOUND.because("No player has this name."));
    if (invited.id().equals(challenger.id())) {
      throw CommonError.BAD_REQUEST.because("You cannot challenge yourself.");
    }
    limiter.consume(MatchmakingLimit.CHALLENGES_BY_PAIR, List.of(challenger.id(), invited.id()));
    return invited;
  }

  private static Page<ChallengeEntity> pageOf(List<ChallengeEntity> rows, PageRequest page) {
    return Page.of(rows, page.limit(), last -> Cursor.of(last.number));
  }

  private Page<Challenge> views(Page<ChallengeEntity> page) {
    // One query for all the names.
    players.getAll(page.items().stream().flatMap(it -> it.players().stream()).toList());
    return page.map(it -> it.view(players));
  }

  private static String authorization(HttpHeaders headers) {
    return headers.getRequestHeader(HttpHeaders.AUTHORIZATION).get(0);
  }
}
