package org.quoridor.matchmaking.challenge;

import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;

/** Updates challenges on the other services' events. */
@Singleton
class ChallengeEventHandler {
  private final ChallengeRepository challenges;
  private final ChallengeTransitions transitions;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;

  ChallengeEventHandler(
      ChallengeRepository challenges,
      ChallengeTransitions transitions,
      PlayerRepository players,
      PreferenceRepository preferences) {
    this.challenges = challenges;
    this.transitions = transitions;
    this.players = players;
    this.preferences = preferences;
  }

  /** Runs first, so that a player hears of the acceptance before what it withdraws. */
  void on(@Observes @Priority(1) EventBatch batch) {
    List<Event.GameStarted> started = batch.of(Event.GameStarted.class);
    for (ChallengeEntity challenge :
        challenges.lockProposed(started.stream().map(Event.GameStarted::gameId).toList())) {
      transitions.settle(challenge, ChallengeStatus.ACCEPTED);
      if (challenge.terms().pace() == Pace.UNTIMED) {
        challenges.lockMadeBy(List.of(Objects.requireNonNull(challenge.acceptorId))).stream()
            .filter(other -> challenge.challengerId.equals(other.invitedId))
            .forEach(transitions::cancel);
      }
    }
    // A challenge that is newer than the game stays, since the game may be over by now.
    Map<UUID, Instant> engagedSince = new HashMap<>();
    started.forEach(
        game -> game.engaged().forEach(player -> engagedSince.put(player, game.startedAt())));
    cancelMadeUntil(engagedSince, ChallengeEntity::live);
  }

  /** The challenge stays open, unless the challenger is unavailable or has withdrawn it. */
  void on(@Observes Event.MatchRefused event) {
    for (ChallengeEntity challenge : challenges.lockProposed(List.of(event.gameId()))) {
      transitions.reopen(challenge);
      if (challenge.cancelRequested || event.unavailable().contains(challenge.challengerId)) {
        transitions.cancel(challenge);
      }
    }
  }

  /** A guest cannot log in again, so none of their challenges can wait for them. */
  void on(@Observes Event.PlayerLoggedOut logout) {
    cancelMadeUntil(
        Map.of(logout.playerId(), logout.at()),
        challenge -> challenge.live() || players.stored(logout.playerId()).guest());
  }

  private void cancelMadeUntil(Map<UUID, Instant> times, Predicate<ChallengeEntity> withdrawn) {
    challenges.lockMadeBy(times.keySet()).stream()
        .filter(withdrawn)
        .filter(challenge -> !challenge.createdAt.isAfter(times.get(challenge.challengerId)))
        .forEach(transitions::cancel);
  }

  void on(@Observes Event.PlayerChanged event) {
    UUID player = event.player().id();
    if (event.player().status() != Player.Status.ACTIVE
        && players.stored(player).status() != Player.Status.ACTIVE) {
      challenges.lockInvolving(player).forEach(transitions::cancel);
    }
  }

  void on(@Observes Event.PlayerRenamed event) {
    challenges.lockInvolving(event.player().id()).forEach(transitions::retell);
  }

  /** A block or a stricter preference also ends the challenges that are already open. */
  void on(@Observes Event.PreferencesChanged event) {
    Preferences now = preferences.of(event.preferences().playerId());
    for (ChallengeEntity challenge : challenges.lockInvolving(now.playerId())) {
      UUID invited = challenge.invitedId;
      if (now.playerId().equals(invited) && !now.takesChallengesFrom(challenge.challengerId)) {
        transitions.decline(challenge, DeclineReason.GENERIC);
      } else if (invited != null && now.blocked().contains(invited)) {
        transitions.cancel(challenge);
      }
    }
  }
}
