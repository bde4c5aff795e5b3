package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.platform.db.Sql;

/**
 * Stores in each rated game what it did to its players' ratings, and that a ban has voided it or an
 * unban restored it.
 */
@Singleton
class RatingRecorder {
  private static final String BACKFILL =
      """
      update games set version = version + 1,
        ratings = case when player_ids[1] = first then array[before, other_before] else array[other_before, before] end,
        rating_changes = case when player_ids[1] = first then array[change, other_change] else array[other_change, change] end
      from unnest(?::uuid[], ?::uuid[], ?::int[], ?::int[], ?::int[], ?::int[])
        as rated (game, first, before, change, other_before, other_change)
      where id = game and rating_changes[1] is null
      """;

  private final GameUpdater updater;
  private final PlayClock clock;
  private final Sql sql;

  RatingRecorder(GameUpdater updater, PlayClock clock, Sql sql) {
    this.updater = updater;
    this.clock = clock;
    this.sql = sql;
  }

  void on(@Observes EventBatch batch) {
    Map<UUID, List<Event.GameRated.Change>> changes = new HashMap<>();
    batch.of(Event.GameRated.class).stream()
        .filter(event -> !event.refund())
        .forEach(event -> changes.put(event.gameId(), event.changes()));
    updater.updateEnded(
        changes.keySet(),
        clock.estimate(),
        game -> EndingRules.rated(game, Objects.requireNonNull(changes.get(game.id()))));
  }

  void on(@Observes Event.VoidChange event) {
    updater.update(
        event.gameId(), clock.estimate(), game -> EndingRules.adopt(game, event.state()));
  }

  /** One statement for many games, because there may be millions, and nobody needs to be told. */
  void on(@Observes Event.PastGamesRated event) {
    List<Event.GameRated> games = event.games();
    List<Event.GameRated.Change> firsts =
        games.stream().map(game -> game.changes().get(0)).toList();
    List<Event.GameRated.Change> others =
        games.stream().map(game -> game.changes().get(1)).toList();
    sql.run(
        BACKFILL,
        games.stream().map(Event.GameRated::gameId).toArray(UUID[]::new),
        firsts.stream().map(Event.GameRated.Change::playerId).toArray(UUID[]::new),
        firsts.stream().mapToInt(Event.GameRated.Change::before).toArray(),
        firsts.stream().mapToInt(it -> it.after() - it.before()).toArray(),
        others.stream().mapToInt(Event.GameRated.Change::before).toArray(),
        others.stream().mapToInt(it -> it.after() - it.before()).toArray());
  }
}
