package org.quoridor.game.bot;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import org.jboss.logging.Logger;
import org.quoridor.engine.bot.Level;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.fairplay.EngineRequestRepository;
import org.quoridor.game.play.MoveService;
import org.quoridor.game.store.GameCommitted;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * Plays the bots' moves. The replica that stores a move computes the reply; any other takes over if
 * none comes. If two compute it, the conditional write lets only one through.
 */
@Singleton
class BotPlayer {
  private static final Logger LOG = Logger.getLogger(BotPlayer.class);
  private static final Duration SWEEP = Duration.ofMillis(250);
  private static final Duration ORPHANED_AFTER = MoveTimeBudget.LONGEST.plusMillis(500);

  private final Set<Turn> thinking = ConcurrentHashMap.newKeySet();
  private final SearchPool pool;
  private final MoveService moves;
  private final GameRepository games;
  private final PlayClock clock;
  private final Executor workers;
  private final EngineRequestRepository requests;

  BotPlayer(
      SearchPool pool,
      MoveService moves,
      GameRepository games,
      PlayClock clock,
      ScheduledExecutorService workers,
      EngineRequestRepository requests) {
    this.pool = pool;
    this.moves = moves;
    this.games = games;
    this.clock = clock;
    this.workers = workers;
    this.requests = requests;
  }

  private record Turn(UUID game, int version) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("orphaned-bots", SWEEP, this::sweep);
  }

  void on(@Observes GameCommitted committed) {
    take(committed.game());
  }

  /** Takes over overdue bot turns; all turns while clocks are paused, as none ages then. */
  private void sweep() {
    PlayTime before = clock.paused() ? clock.estimate() : clock.estimate().minus(ORPHANED_AFTER);
    games.waitingForBots(before).forEach(this::take);
  }

  private void take(GameState game) {
    Level level = game.botToMove().orElse(null);
    if (level == null || !thinking.add(new Turn(game.id(), game.version()))) {
      return;
    }
    var unused =
        pool.think(
                level.thinkingTime(),
                MoveTimeBudget.allowance(game.play(), clock.estimate().instant()),
                (thinker, timeUp) ->
                    thinker.play(
                        game.play(),
                        level,
                        game.id().getLeastSignificantBits() + game.ply(),
                        timeUp))
            .thenAcceptAsync(
                move -> {
                  requests.recordBotMove(game, move);
                  moves.playForBot(game, move);
                },
                workers)
            .whenComplete(
                (done, failure) -> {
                  thinking.remove(new Turn(game.id(), game.version()));
                  if (failure != null && !DatabaseErrors.isTransient(failure)) {
                    LOG.errorf(failure, "A bot could not move in game %s", game.id());
                  }
                });
  }
}
