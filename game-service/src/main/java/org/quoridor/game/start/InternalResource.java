package org.quoridor.game.start;

import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Pace;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.HeadToHeadRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.auth.Caller;
import org.quoridor.platform.auth.TokenVerifier;
import org.quoridor.platform.events.Outbox;

/** Internal routes for matchmaking-service. The gateway does not expose them. */
@Path("/internal/v1")
public class InternalResource {
  private static final Duration LONGEST_DELIVERY = Duration.ofSeconds(10);

  private final MatchProposalHandler matches;
  private final ParticipantRepository participants;
  private final Caller caller;
  private final HeadToHeadRepository headToHead;
  private final PlayClock clock;
  private final Outbox outbox;
  private final TokenVerifier tokens;
  private final OpenGameLimits limits;
  private final GamePresence presence;

  InternalResource(
      MatchProposalHandler matches,
      ParticipantRepository participants,
      HeadToHeadRepository headToHead,
      Caller caller,
      PlayClock clock,
      Outbox outbox,
      TokenVerifier tokens,
      OpenGameLimits limits,
      GamePresence presence) {
    this.clock = clock;
    this.outbox = outbox;
    this.headToHead = headToHead;
    this.matches = matches;
    this.participants = participants;
    this.caller = caller;
    this.tokens = tokens;
    this.limits = limits;
    this.presence = presence;
  }

  /** What has come of a proposal. */
  public record Proposal(MatchProposalHandler.ProposalStatus outcome) {}

  /**
   * What could keep the caller from a challenge or a daily ticket.
   *
   * @param gameId the exclusive game that they are playing
   * @param tooManyGames null unless they have; then it says so in words
   * @param online they have a stream open
   * @param opponentSilent the opponent has had no stream open, and made no request, for long enough
   *     to be away
   */
  public record Eligibility(
      @Nullable UUID gameId,
      boolean mayPlayRated,
      @Nullable String tooManyGames,
      boolean online,
      boolean opponentSilent) {}

  /** Called with the player's own token. */
  @GET
  @Path("eligibility")
  @Authenticated
  public Eligibility eligibility(
      @QueryParam("opponent") @Nullable UUID opponent, @QueryParam("daily") boolean daily) {
    UUID player = caller.player().id();
    return new Eligibility(
        participants.exclusiveGameOf(player).orElse(null),
        opponent == null || headToHead.mayPlayRated(player, opponent),
        limits.refusal(player, daily ? Pace.DAILY : Pace.LIVE).orElse(null),
        presence.isOnline(player),
        opponent != null && presence.isSilent(opponent));
  }

  /** For each of the players who has any, everyone with whom they have a daily game going. */
  @POST
  @Path("daily-opponents")
  @PermitAll
  public Map<UUID, Set<UUID>> dailyOpponents(List<UUID> players) {
    return participants.dailyOpponentsOf(players);
  }

  /** The exclusive games that the tokens' owners are in, by the token's place in the list. */
  @POST
  @Path("exclusive-games")
  @PermitAll
  public Map<Integer, UUID> exclusiveGames(List<String> accessTokens) {
    // matchmaking-service has just verified each, so one that has expired since must not fail the
    // others.
    List<UUID> players =
        accessTokens.stream().map(token -> tokens.read(token).issuedTo().id()).toList();
    Map<UUID, UUID> games = participants.exclusiveGamesOf(players);
    Map<Integer, UUID> answer = new HashMap<>();
    for (int index = 0; index < players.size(); index++) {
      answer.compute(index, (place, none) -> games.get(players.get(place)));
    }
    return answer;
  }

  /** It needs no token: it changes nothing, and anyone may learn whether a game exists. */
  @GET
  @Path("proposals/{id}")
  @PermitAll
  public Proposal proposal(
      @PathParam("id") String id, @QueryParam("proposedByMillis") long proposedBy) {
    return new Proposal(matches.statusOf(GameRepository.id(id), Instant.ofEpochMilli(proposedBy)));
  }

  /**
   * Whether games can be played and their results delivered. If not, tournaments wait.
   *
   * @param stoppedMs for how long clocks have been paused in all; null during an outage
   */
  public record PlayStatus(boolean playable, @Nullable Long stoppedMs) {}

  @GET
  @Path("play-status")
  @PermitAll
  public PlayStatus playStatus() {
    boolean playable = !clock.paused() && !outbox.overdue("matchmaking", LONGEST_DELIVERY);
    return new PlayStatus(playable, playable ? Long.valueOf(clock.stoppedFor().toMillis()) : null);
  }
}
