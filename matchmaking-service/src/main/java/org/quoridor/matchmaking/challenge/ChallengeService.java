package org.quoridor.matchmaking.challenge;

import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.EligibilityChecker;
import org.quoridor.matchmaking.match.KnownRatingRepository;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;

/**
 * Makes challenges, and answers them. The caller's {@code authorization} header is passed on to
 * game-service.
 */
@Singleton
class ChallengeService {
  static final int MAX_OPEN = 10;

  private final ChallengeRepository challenges;
  private final ChallengeTransitions transitions;
  private final ChallengeLongPolls longPolls;
  private final EligibilityChecker eligibility;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final Transactions transactions;
  private final ServerClock clock;
  private final Sightings sightings;
  private final KnownRatingRepository ratings;

  ChallengeService(
      ChallengeRepository challenges,
      ChallengeTransitions transitions,
      ChallengeLongPolls longPolls,
      EligibilityChecker eligibility,
      PlayerRepository players,
      PreferenceRepository preferences,
      Transactions transactions,
      ServerClock clock,
      Sightings sightings,
      KnownRatingRepository ratings) {
    this.challenges = challenges;
    this.transitions = transitions;
    this.longPolls = longPolls;
    this.eligibility = eligibility;
    this.players = players;
    this.preferences = preferences;
    this.transactions = transactions;
    this.clock = clock;
    this.sightings = sightings;
    this.ratings = ratings;
  }

  /**
   * Repeating a challenge returns the open one. If the invited player has already offered the same
   * game, and is not away, this accepts theirs.
   */
  Uni<Challenge> create(
      Player challenger,
      @Nullable Player invited,
      ChallengeTerms terms,
      boolean listed,
      String authorization) {
    terms.checkRatable(challenger);
    UUID invitedId = invited == null ? null : invited.id();
    if (invited != null) {
      terms.checkRatable(invited);
      terms.checkOneLadder(challenger.bot(), invited);
    }
    EligibilityChecker.Contact contact =
        eligibility.checkChallenge(authorization, invitedId, terms.pace(), terms.rated());
    players.catchUp(challenger);
    ChallengeEntity challenge =
        transactions.call(
            () -> {
              challenges.lockPlayers(challenger.id(), invitedId);
              List<ChallengeEntity> open = challenges.lockInvolving(challenger.id());
              open.forEach(transitions::expireIfDue);
              Optional<ChallengeEntity> theirs =
                  open.stream()
                      .filter(
                          it ->
                              it.settledAt == null
                                  && it.challengerId.equals(invitedId)
                                  && it.terms().equals(terms.reversed())
                                  && !makerAway(it, contact))
                      .findFirst();
              theirs
                  .filter(it -> it.status == ChallengeStatus.OPEN)
                  .ifPresent(it -> transitions.propose(it, challenger));
              ChallengeEntity result =
                  theirs.orElseGet(() -> offer(challenger, invited, terms, listed, open));
              if (theirs.isEmpty()) {
                result.usesStream |= result.live() && contact.callerOnline();
              }
              return result;
            });
    return challenge.status == ChallengeStatus.PROPOSED
        ? awaitGame(challenge, challenger, authorization)
        : Uni.createFrom().item(challenge.view(players));
  }

  /**
   * A new challenge of a player replaces an earlier one of the same player. Daily challenges are
   * replaced and counted apart from the others.
   */
  private ChallengeEntity offer(
      Player challenger,
      @Nullable Player invited,
      ChallengeTerms terms,
      boolean listed,
      List<ChallengeEntity> open) {
    List<ChallengeEntity> own =
        open.stream()
            .filter(it -> it.settledAt == null && it.challengerId.equals(challenger.id()))
            .filter(it -> it.terms().daily() == terms.daily())
            .toList();
    UUID invitedId = invited == null ? null : invited.id();
    if (invited != null) {
      checkTakesChallenges(invited, challenger);
    }
    for (ChallengeEntity earlier : own) {
      if (Objects.equals(earlier.invitedId, invitedId)
          && earlier.terms().equals(terms)
          && earlier.listed == listed) {
        return earlier;
      }
    }
    own.stream()
        .filter(earlier -> invitedId != null && invitedId.equals(earlier.invitedId))
        .forEach(transitions::cancel);
    if (own.stream().filter(earlier -> earlier.settledAt == null).count() >= MAX_OPEN) {
      throw MatchmakingError.TOO_MANY_CHALLENGES
          .because(
              "You have "
                  + MAX_OPEN
                  + (terms.daily() ? " daily" : "")
                  + " challenges open: cancel one first.")
          .retryAfter(Duration.ofMinutes(1));
    }
    ChallengeEntity challenge =
        ChallengeEntity.create(challenger.id(), invitedId, terms, clock.now());
    challenge.listed = listed;
    challenge.byBot = challenger.bot();
    challenge.challengerRating =
        challenger.guest()
            ? null
            : Integer.valueOf(
                ratings.of(
                    challenger.id(),
                    RatingCategory.shownIn(terms.setup(), terms.pace(), terms.rated())));
    transitions.open(challenge);
    return challenge;
  }

  private void checkTakesChallenges(Player invited, Player challenger) {
    List<Preferences> both = preferences.ofAll(List.of(invited.id(), challenger.id()));
    if (both.get(1).blocked().contains(invited.id())) {
      throw MatchmakingError.CHALLENGE_REFUSED
          .because("You have blocked this player.")
          .with("rule", "own_block");
    }
    if (invited.status() != Player.Status.ACTIVE
        || !both.get(0).takesChallengesFrom(challenger.id())) {
      throw MatchmakingError.CHALLENGE_REFUSED.because(
          "This player does not take challenges from you.");
    }
  }

  /** Completes once the game exists. */
  Uni<Challenge> accept(Player player, String id, String authorization) {
    ChallengeEntity seen = read(id, player.id());
    if (seen.seats(player.id())) {
      return awaitGame(seen, player, authorization);
    }
    checkAcceptable(seen, player);
    EligibilityChecker.Contact contact =
        eligibility.checkChallenge(
            authorization, seen.challengerId, seen.terms().pace(), seen.rated);
    if (makerAway(seen, contact)) {
      transitions.tellOfVisit(seen, player);
      throw MatchmakingError.HOST_AWAY.because(
          "The challenger is away, and has been told that you came. Accept again when they are"
              + " back.");
    }
    players.catchUp(player);
    ChallengeEntity proposed =
        transactions.call(
            () -> {
              challenges.lockPlayers(player.id(), seen.challengerId);
              ChallengeEntity challenge = challenges.lock(id, player.id());
              if (!challenge.seats(player.id())) {
                checkAcceptable(challenge, player);
                if (challenges.countProposed(player.id(), challenge.challengerId) > 0) {
                  throw CommonError.WRONG_STATE.because(
                      "This player has just accepted your own challenge.");
                }
                transitions.propose(challenge, player);
              }
              return challenge;
            });
    return awaitGame(proposed, player, authorization);
  }

  private boolean makerAway(ChallengeEntity challenge, EligibilityChecker.Contact contact) {
    return challenge.status == ChallengeStatus.OPEN
        && challenge.live()
        && challenge.usesStream
        && contact.opponentSilent()
        && !sightings.isPresent(challenge.challengerId);
  }

  private void checkAcceptable(ChallengeEntity challenge, Player player) {
    if (challenge.status != ChallengeStatus.OPEN) {
      throw noLongerOpen(challenge);
    }
    if (challenge.challengerId.equals(player.id())) {
      throw CommonError.WRONG_STATE.because("You cannot accept your own challenge.");
    }
    List<Preferences> both = preferences.ofAll(List.of(player.id(), challenge.challengerId));
    if (both.get(0).blocksOrBlockedBy(both.get(1))) {
      throw MatchmakingError.CHALLENGE_REFUSED.because("One of you has blocked the other.");
    }
    if (player.bot() && challenge.listed && !challenge.byBot) {
      throw MatchmakingError.CHALLENGE_REFUSED.because("A person's open challenge is for people.");
    }
    challenge.terms().checkRatable(player);
    challenge.terms().checkOneLadder(challenge.byBot, player);
  }

  private Uni<Challenge> awaitGame(ChallengeEntity proposed, Player player, String authorization) {
    Uni<ChallengeEntity> answered =
        proposed.status == ChallengeStatus.PROPOSED
            ? longPolls.awaitAnswer(proposed.id)
            : Uni.createFrom().item(proposed);
    return answered.map(
        challenge -> {
          if (challenge.status == ChallengeStatus.ACCEPTED && challenge.seats(player.id())) {
            return challenge.view(players);
          }
          if (challenge.settledAt != null) {
            throw noLongerOpen(challenge);
          }
          if (challenge.status == ChallengeStatus.OPEN) {
            eligibility.checkChallenge(authorization, null, challenge.terms().pace(), false);
          }
          throw CommonError.UNAVAILABLE.because(
              "The game could not be started in time. Accept again.");
        });
  }

  @Transactional
  Challenge decline(Player player, String id, DeclineReason reason) {
    ChallengeEntity challenge = challenges.lock(id, player.id());
    if (!player.id().equals(challenge.invitedId)) {
      throw CommonError.FORBIDDEN.because("Only the player who was challenged can decline.");
    }
    transitions.expireIfDue(challenge);
    transitions.decline(challenge, reason);
    if (challenge.status != ChallengeStatus.DECLINED) {
      throw noLongerOpen(challenge);
    }
    return challenge.view(players);
  }

  /** Returns false if it has been accepted, so that a game may result. */
  @Transactional
  boolean cancel(Player player, String id) {
    ChallengeEntity challenge = challenges.lock(id, player.id());
    if (!player.id().equals(challenge.challengerId)) {
      throw CommonError.FORBIDDEN.because("Only the challenger can cancel.");
    }
    transitions.cancel(challenge);
    return challenge.acceptorId == null;
  }

  /** A challenger whose stream has closed stays present by reading their challenge. */
  @Transactional
  ChallengeEntity read(String id, @Nullable UUID player) {
    ChallengeEntity challenge = challenges.lock(id, player);
    transitions.expireIfDue(challenge);
    if (challenge.challengerId.equals(player)) {
      sightings.see(challenge.challengerId);
    }
    return challenge;
  }

  private static ApiException noLongerOpen(ChallengeEntity challenge) {
    return CommonError.WRONG_STATE.because(
        challenge.status == ChallengeStatus.EXPIRED
            ? "The challenge has expired."
            : "The challenge has been "
                + (challenge.acceptorId == null ? WireFormat.of(challenge.status) : "accepted")
                + ".");
  }
}
