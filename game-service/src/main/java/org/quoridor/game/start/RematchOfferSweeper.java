package org.quoridor.game.start;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Preferences;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.RematchRules;
import org.quoridor.game.play.GameUpdater;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.SlowerWhenIdle;

/**
 * Makes rematch offers lapse: when their maker starts another timed game or is blocked, or with
 * age.
 */
@Singleton
class RematchOfferSweeper {
  static final Duration GOOD_FOR = Duration.ofMinutes(15);

  private final GameUpdater updater;
  private final ParticipantRepository participants;
  private final Sql sql;
  private final ServerClock clock;
  private final PlayClock playClock;

  RematchOfferSweeper(
      GameUpdater updater,
      ParticipantRepository participants,
      Sql sql,
      ServerClock clock,
      PlayClock playClock) {
    this.updater = updater;
    this.participants = participants;
    this.sql = sql;
    this.clock = clock;
    this.playClock = playClock;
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
