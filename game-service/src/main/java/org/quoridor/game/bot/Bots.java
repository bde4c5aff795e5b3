package org.quoridor.game.bot;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import org.jboss.logging.Logger;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Outages;
import org.quoridor.common.db.Sql;
import org.quoridor.engine.bot.Level;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.Moves;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;

/**
 * Takes the bots' turns. The replica that stores a move answers it; any other steps in if no answer
 * comes. Should both think, the write is conditional, so one move is made.
 */
@Singleton
class Bots {
  private static final Logger LOG = Logger.getLogger(Bots.class);
  private static final Duration SWEEP = Duration.ofMillis(250);
  private static final Duration ORPHANED_AFTER = Pace.LONGEST.plusMillis(500);

  // A position's text ends with the seat to move, from 1.
  private static final String WAITING =
      """
      select id from games where status = 'PLAYING' and 0 < any(bot_levels)
        and bot_levels[right(position, 1)::int] > 0 and turn_since <= ?
      """;

  private final Set<Turn> inHand = ConcurrentHashMap.newKeySet();
  private final ThinkingPool pool;
  private final Moves moves;
  private final GameStore store;
  private final PlayClock clock;
  private final Sql sql;
  private final Executor workers;

  Bots(
      ThinkingPool pool,
      Moves moves,
      GameStore store,
      PlayClock clock,
      Sql sql,
      ScheduledExecutorService workers) {
    this.pool = pool;
    this.moves = moves;
    this.store = store;
    this.clock = clock;
    this.sql = sql;
    this.workers = workers;
  }

  private record Turn(UUID game, int version) {}

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(SWEEP, "orphaned-bots", this::sweep);
  }

  void on(@Observes GameStore.GameCommitted committed) {
    take(committed.game());
  }

  /** While clocks stand still after an outage, no turn grows old, and any may have been cut off. */
  private void sweep() {
    Instant before = clock.paused() ? clock.shown() : clock.shown().minus(ORPHANED_AFTER);
    store.loadAll(sql.list(WAITING, row -> Sql.id(row, "id"), before)).forEach(this::take);
  }

  private void take(StoredGame game) {
    Level level = game.botToMove().orElse(null);
    if (level == null || !inHand.add(new Turn(game.id(), game.version()))) {
      return;
    }
    var unused =
        pool.think(
                level.thinkingTime(),
                Pace.allowance(game.play(), clock.shown()),
                (thinker, timeUp) ->
                    thinker.play(
                        game.play(),
                        level,
                        game.id().getLeastSignificantBits() + game.ply(),
                        timeUp))
            .thenAcceptAsync(move -> moves.playForBot(game, move), workers)
            .whenComplete(
                (done, failure) -> {
                  inHand.remove(new Turn(game.id(), game.version()));
                  if (failure != null && !Outages.explain(failure)) {
                    LOG.errorf(failure, "A bot could not move in game %s", game.id());
                  }
                });
  }
}
