package org.quoridor.game.start;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Preferences;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.RematchRules;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.RematchOfferRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Makes rematch offers lapse with age, or when their maker is blocked. The offer of a live game
 * also lapses when its maker goes away, logs out or starts another live game.
 */
@Singleton
class RematchOfferSweeper {
  static final Duration GOOD_FOR = Duration.ofMinutes(15);

  private final GameUpdater updater;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final RematchOfferRepository repository;
  private final GamePresence presence;
  private final GameRepository games;

  RematchOfferSweeper(
      GameUpdater updater,
      ServerClock clock,
      PlayClock playClock,
      RematchOfferRepository repository,
      GamePresence presence,
      GameRepository games) {
    this.updater = updater;
    this.clock = clock;
    this.playClock = playClock;
    this.repository = repository;
    this.presence = presence;
    this.games = games;
  }

  /** Call when games have been created, or have taken another player. */
  void afterSeating(List<GameState> games) {
    List<UUID> engaged =
        games.stream()
            .filter(GameState::engagesPlayers)
            .flatMap(game -> game.players().stream())
            .toList();
    if (!engaged.isEmpty()) {
      repository.liveGamesOf(engaged).forEach(id -> lapse(id, engaged));
    }
  }

  void on(@Observes Event.PreferencesChanged event) {
    Preferences now = event.preferences();
    if (!now.blocked().isEmpty()) {
      repository.gamesOf(List.of(now.playerId())).forEach(id -> lapse(id, now.blocked()));
    }
  }

  /** Nobody can accept the offer of a player who is banned or erased. */
  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() != Player.Status.ACTIVE) {
      List<UUID> player = List.of(event.player().id());
      repository.gamesOf(player).forEach(id -> lapse(id, player));
    }
  }

  void on(@Observes Event.PlayerLoggedOut logout) {
    List<UUID> player = List.of(logout.playerId());
    for (UUID id : repository.liveGamesOf(player)) {
      updater.updateInTransaction(
          id,
          playClock.estimate(),
          game ->
              Optional.ofNullable(game.rematch().offeredAt())
                      .filter(logout.at()::isBefore)
                      .isPresent()
                  ? Decision.UNCHANGED
                  : RematchRules.lapse(game, player));
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("abandoned-rematch-offers", Duration.ofSeconds(1), this::sweepAbandoned);
    jobs.repeat("old-rematch-offers", Duration.ofSeconds(5), this::sweepOld);
  }

  void sweepAbandoned() {
    games
        .atLeast(repository.liveGamesOfferedBy(clock.now().minus(LastSeen.AWAY_AFTER)))
        .forEach(this::lapseAbandoned);
  }

  private void sweepOld() {
    Set<UUID> old =
        new TreeSet<>(repository.liveGamesOfferedBy(clock.now().minus(GOOD_FOR)).keySet());
    old.addAll(repository.gamesOfferedBy(clock.now().minus(Pace.OFFERS_WAIT)));
    for (UUID id : old) {
      updater.updateInTransaction(
          id, playClock.estimate(), game -> RematchRules.lapse(game, game.players()));
    }
  }

  /** Call before a rematch is agreed, since the sweeper may be a moment behind. */
  void lapseAbandoned(GameState game) {
    Instant madeAt = game.rematch().offeredAt();
    if (madeAt == null || game.pace() != Pace.LIVE) {
      return;
    }
    PlayTime now = playClock.estimate();
    presence
        .lastSeen(game, now)
        .forEach(
            (player, seen) -> {
              if (game.rematch().offers().containsAll(game.seatsOf(player))
                  && seen.isAway(playClock.estimateOf(madeAt), now)) {
                lapse(game.id(), List.of(player));
              }
            });
  }

  void lapse(UUID id, Collection<UUID> offerers) {
    updater.updateInTransaction(
        id, playClock.estimate(), game -> RematchRules.lapse(game, offerers));
  }
}
