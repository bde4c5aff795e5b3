package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.game.GameError;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.store.HeadToHeadRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;

/**
 * Checks what a rematch needs beyond the game itself: its players' accounts, blocks and other
 * games.
 */
@Singleton
class RematchEligibility {
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final ParticipantRepository participants;
  private final HeadToHeadRepository headToHead;
  private final ServerClock clock;
  private final OpenGameLimits limits;

  RematchEligibility(
      PlayerRepository players,
      PreferenceRepository preferences,
      ParticipantRepository participants,
      HeadToHeadRepository headToHead,
      ServerClock clock,
      OpenGameLimits limits) {
    this.players = players;
    this.preferences = preferences;
    this.participants = participants;
    this.headToHead = headToHead;
    this.clock = clock;
    this.limits = limits;
  }

  /** Throws unless the player may offer or accept a rematch of this game. */
  void check(GameState game, UUID offerer, boolean rated) {
    Collection<Player> accounts = players.allStored(Set.copyOf(game.players())).values();
    if (accounts.stream().anyMatch(account -> account.status() != Player.Status.ACTIVE)) {
      throw CommonError.WRONG_STATE.because("A player of this game can no longer play.");
    }
    if (accounts.size() > 1) {
      participants
          .exclusiveGameOf(offerer)
          .ifPresent(
              other -> {
                throw GameError.ALREADY_PLAYING
                    .because("You are in another game: finish it first.")
                    .with("gameId", other);
              });
      checkWelcome(game, offerer);
    }
    if (rated && accounts.stream().anyMatch(Player::guest)) {
      throw GameError.NOT_RATABLE.because("Guests play unrated games.");
    }
    if (rated && !Player.onOneLadder(accounts)) {
      throw GameError.NOT_RATABLE
          .because("A game between a person and a bot is unrated.")
          .with("rule", "bot");
    }
    if (rated
        && accounts.stream().anyMatch(Player::bot)
        && RatingCategory.shownIn(Setups.key(game.play().position().setup()), game.pace(), true)
            != RatingCategory.LIVE) {
      throw GameError.NOT_RATABLE.because(RatingCategory.RULE_FOR_BOTS);
    }
    if (game.rematch().rated()
        && !headToHead.mayPlayRated(game.players().get(0), game.players().get(1))) {
      throw GameError.NOT_RATABLE.because(
          "Two players who choose each other get %d rated games a day."
              .formatted(HeadToHeadRepository.RATED_PER_DAY));
    }
    limits.check(offerer, game.pace());
    // The others may have started more games since they offered.
    if (game.rematch().gameId() != null
        && game.pace() == Pace.DAILY
        && game.players().stream().anyMatch(player -> limits.dailyGamesLeft(player) <= 0)) {
      throw CommonError.WRONG_STATE.because(
          "Your opponent has " + OpenGameLimits.MAX_DAILY + " daily games open.");
    }
  }

  /**
   * Long after the end an offer is a challenge, so it needs a player who takes the offerer's
   * challenges.
   */
  private void checkWelcome(GameState game, UUID offerer) {
    boolean late =
        Objects.requireNonNull(game.postGame().endedAt())
            .plus(RematchOfferSweeper.GOOD_FOR)
            .isBefore(clock.now());
    for (Preferences other : preferences.ofAll(game.players())) {
      if (other.blocked().contains(offerer)) {
        throw GameError.BLOCKED.error();
      }
      boolean agrees = game.rematch().offers().containsAll(game.seatsOf(other.playerId()));
      if (late && !agrees && !other.takesChallengesFrom(offerer)) {
        throw GameError.BLOCKED.because("This player does not take challenges from you.");
      }
    }
  }
}
