package org.quoridor.game.start;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.LastSeen;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.RematchRules;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.store.LastSeenRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.SlowerWhenIdle;

/**
 * Makes rematch offers lapse: when their maker goes away, logs out, starts another timed game or is
 * blocked, or with age.
 */
@Singleton
class RematchOfferSweeper {
  static final Duration GOOD_FOR = Duration.ofMinutes(15);

  private final GameUpdater updater;
  private final ParticipantRepository participants;
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;
  private final LastSeenRepository lastSeen;

  RematchOfferSweeper(
      GameUpdater updater,
      ParticipantRepository participants,
      Sql sql,
      ServerClock clock,
      PlayClock playClock,
      LastSeenRepository lastSeen) {
    this.updater = updater;
    this.participants = participants;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
    this.lastSeen = lastSeen;
  }

  /** Call when games have been created, or have taken another player. */
  void afterSeating(List<GameState> games) {
    List<UUID> engaged =
        games.stream()
            .filter(GameState::engagesPlayers)
            .flatMap(game -> game.players().stream())
            .toList();
    if (!engaged.isEmpty()) {
      participants.withRematchOffers(engaged).forEach(id -> lapse(id, engaged));
    }
  }

  void on(@Observes Event.PreferencesChanged event) {
    Preferences now = event.preferences();
    if (!now.blocked().isEmpty()) {
      participants
          .withRematchOffers(List.of(now.playerId()))
          .forEach(id -> lapse(id, now.blocked()));
    }
  }

  void on(@Observes Event.PlayerLoggedOut logout) {
    List<UUID> player = List.of(logout.playerId());
    for (UUID id : participants.withRematchOffers(player)) {
      updater.update(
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

  @Scheduled(
      identity = "abandoned-rematch-offers",
      every = "1s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  void lapseAbandoned() {
    lapseIfAway(participants.liveRematchOffers(clock.now().minus(LastSeen.AWAY_AFTER)));
  }

  /** Call before a rematch is agreed, since the sweeper may be a moment behind. */
  void lapseAbandoned(GameState game) {
    Instant madeAt = game.rematch().offeredAt();
    if (madeAt != null && game.play().terms().timeControl() != null) {
      lapseIfAway(
          game.players().stream()
              .filter(player -> game.rematch().offers().containsAll(game.seatsOf(player)))
              .map(player -> new ParticipantRepository.RematchOffer(game.id(), player, madeAt))
              .toList());
    }
  }

  private void lapseIfAway(List<ParticipantRepository.RematchOffer> offers) {
    if (offers.isEmpty()) {
      return;
    }
    PlayTime now = playClock.estimate();
    Map<UUID, LastSeen> seen =
        lastSeen.of(offers.stream().map(ParticipantRepository.RematchOffer::player).toList(), now);
    for (ParticipantRepository.RematchOffer offer : offers) {
      LastSeen maker = seen.get(offer.player());
      if (maker != null && maker.isAway(playClock.estimateOf(offer.madeAt()), now)) {
        lapse(offer.game(), List.of(offer.player()));
      }
    }
  }

  void lapse(UUID id, Collection<UUID> offerers) {
    updater.update(id, playClock.estimate(), game -> RematchRules.lapse(game, offerers));
  }

  @Scheduled(
      identity = "old-rematch-offers",
      every = "5s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  void lapseOld() {
    sql.list(
            "select id from games where rematch_offered_at <= ? order by rematch_offered_at limit"
                + " 1000",
            row -> Sql.id(row, "id"),
            clock.now().minus(GOOD_FOR))
        .forEach(
            id ->
                updater.update(
                    id, playClock.estimate(), game -> RematchRules.lapse(game, game.players())));
  }
}
