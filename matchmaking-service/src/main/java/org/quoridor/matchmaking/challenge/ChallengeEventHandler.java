package org.quoridor.matchmaking.challenge;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.matchmaking.match.PlayersEngaged;
import org.quoridor.matchmaking.match.QueueGameStarted;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.auth.PreferenceRepository;
import org.quoridor.platform.db.ServerClock;

/** Updates challenges on the other services' events, and on the queue's. */
@Singleton
class ChallengeEventHandler {
  private final ChallengeRepository challenges;
  private final ChallengeTransitions transitions;
  private final PlayerRepository players;
  private final PreferenceRepository preferences;
  private final jakarta.enterprise.event.Event<PlayersEngaged> observers;
  private final ServerClock clock;

  ChallengeEventHandler(
      ChallengeRepository challenges,
      ChallengeTransitions transitions,
      PlayerRepository players,
      PreferenceRepository preferences,
      jakarta.enterprise.event.Event<PlayersEngaged> observers,
      ServerClock clock) {
    this.challenges = challenges;
    this.transitions = transitions;
    this.players = players;
    this.preferences = preferences;
    this.observers = observers;
    this.clock = clock;
  }

  void on(@Observes EventBatch batch) {
    List<UUID> started =
        batch.of(Event.GameStarted.class).stream().map(Event.GameStarted::gameId).toList();
    for (ChallengeEntity challenge : challenges.lockProposed(started)) {
      transitions.settle(challenge, ChallengeStatus.ACCEPTED);
      if (challenge.terms().pace() == Pace.LIVE) {
        observers.fire(
            new PlayersEngaged(
                Objects.requireNonNull(challenge.gameId), challenge.players(), true, clock.now()));
      } else {
        challenges.lockMadeBy(List.of(Objects.requireNonNull(challenge.acceptorId))).stream()
            .filter(other -> challenge.challengerId.equals(other.invitedId))
            .forEach(transitions::cancel);
      }
    }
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

  /** A challenge that is newer than the game stays, since the game may be over by now. */
  void on(@Observes PlayersEngaged game) {
    cancelMadeUntil(game.players(), game.startedAt());
  }

  void on(@Observes Event.PlayerLoggedOut logout) {
    cancelMadeUntil(List.of(logout.playerId()), logout.at());
  }

  private void cancelMadeUntil(List<UUID> challengers, Instant time) {
    challenges.lockMadeBy(challengers).stream()
        .filter(challenge -> !challenge.createdAt.isAfter(time))
        .forEach(transitions::cancel);
  }

  void on(@Observes QueueGameStarted game) {
    challenges.lockMadeBy(game.players()).forEach(transitions::cancel);
  }

  void on(@Observes Event.PlayerChanged event) {
    UUID player = event.player().id();
    if (event.player().status() != Player.Status.ACTIVE
        && players.stored(player).status() != Player.Status.ACTIVE) {
      challenges.lockInvolving(player).forEach(transitions::cancel);
    }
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
