package org.quoridor.game.play;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.game.GameLimit;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.EngineErrors;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.MoveRules;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.domain.PlayerMove;
import org.quoridor.game.presence.GamePresence;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.RateLimiter;

/** Plays moves, for REST, sockets and bots alike. None is reported before it is committed. */
@Singleton
public class MoveService {
  private final Timer timer;
  private final GameUpdater updater;
  private final PlayClock clock;
  private final RateLimiter limiter;
  private final ScheduledExecutorService workers;
  private final GameRepository games;
  private final EngineHelpGuard guard;
  private final GamePresence presence;

  MoveService(
      GameUpdater updater,
      PlayClock clock,
      RateLimiter limiter,
      ScheduledExecutorService workers,
      MeterRegistry metrics,
      EngineHelpGuard guard,
      GameRepository games,
      GamePresence presence) {
    this.updater = updater;
    this.clock = clock;
    this.limiter = limiter;
    this.workers = workers;
    this.games = games;
    this.guard = guard;
    timer =
        Timer.builder("quoridor.moves")
            .publishPercentileHistogram()
            .maximumExpectedValue(Duration.ofSeconds(5))
            .register(metrics);
    this.presence = presence;
  }

  /**
   * Who sent a move, and when it arrived.
   *
   * @param arrivedAt on the server's clock, once the whole move had been received
   * @param roundTrip the connection's round-trip time as measured by the server; zero if unknown
   */
  public record Sender(UUID player, String address, Instant arrivedAt, Duration roundTrip) {}

  /** Plays a move, and returns once it is committed. A duplicate move changes nothing. */
  public GameUpdater.Result play(UUID gameId, Sender sender, MoveRequest request) {
    PlayerMove move = limitAndParse(gameId, sender, request);
    Timer.Sample sample = Timer.start();
    if (mayBeAgainstBots(gameId)) {
      guard.check(sender.player(), games.load(gameId));
    }
    PlayTime at = clock.at(sender.arrivedAt());
    return timed(
        sample,
        updater.update(gameId, at, game -> MoveRules.play(game, move, at, clock.estimate())));
  }

  /** Plays a move without blocking. Completes once it is committed. */
  public CompletableFuture<GameUpdater.Result> playAsync(
      UUID gameId, Sender sender, MoveRequest request) {
    PlayerMove move = limitAndParse(gameId, sender, request);
    Timer.Sample sample = Timer.start();
    if (mayBeAgainstBots(gameId)) {
      return CompletableFuture.runAsync(
              () -> guard.check(sender.player(), games.load(gameId)), workers)
          .thenCompose(allowed -> playAsync(gameId, sender, move, sample));
    }
    return playAsync(gameId, sender, move, sample);
  }

  private CompletableFuture<GameUpdater.Result> playAsync(
      UUID gameId, Sender sender, PlayerMove move, Timer.Sample sample) {
    return clock
        .knownAt(sender.arrivedAt())
        .map(CompletableFuture::completedFuture)
        .orElseGet(() -> CompletableFuture.supplyAsync(() -> clock.at(sender.arrivedAt()), workers))
        .thenCompose(
            at ->
                updater.updateAsync(
                    gameId, at, game -> MoveRules.play(game, move, at, clock.estimate())))
        .thenApply(result -> timed(sample, result));
  }

  public void playForBot(GameState seen, Move move) {
    PlayTime now = clock.now();
    updater.update(seen.id(), now, game -> MoveRules.playForBot(game, seen, move, now));
  }

  /** The cache rules that out for a game between people, whose moves then need no query. */
  private boolean mayBeAgainstBots(UUID gameId) {
    return games
        .cached(gameId)
        .filter(game -> game.play().started() && !game.againstBotsAlone())
        .isEmpty();
  }

  private PlayerMove limitAndParse(UUID gameId, Sender sender, MoveRequest request) {
    limiter.consume(GameLimit.MOVES_BY_PLAYER, sender.player());
    limiter.consume(GameLimit.MOVES_BY_ADDRESS, sender.address());
    Move move = MoveNotation.parse(request.move()).orElseThrow(EngineErrors::of);
    return new PlayerMove(
        sender.player(),
        move,
        request.ply(),
        request.takebacks(),
        sender.roundTrip(),
        presence.contact(gameId, sender.player()));
  }

  private GameUpdater.Result timed(Timer.Sample sample, GameUpdater.Result result) {
    sample.stop(timer);
    return result;
  }
}
