package org.quoridor.game.play;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.Lag;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/** Plays moves, for REST, sockets and bots alike. None is reported before it is committed. */
@Singleton
public class Moves {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final RateLimiter limiter;
  private final Timer timer;
  private final Executor workers;

  Moves(
      GameUpdater updater,
      PlayClock clock,
      RateLimiter limiter,
      MeterRegistry metrics,
      ScheduledExecutorService workers) {
    this.workers = workers;
    this.updater = updater;
    this.clock = clock;
    this.limiter = limiter;
    timer =
        Timer.builder("quoridor.moves")
            .publishPercentileHistogram()
            .maximumExpectedValue(Duration.ofSeconds(5))
            .register(metrics);
  }

  /**
   * Who sent a move, and how it came.
   *
   * @param arrivedAt on the server's clock, once the whole move had been received
   * @param roundTrip of the connection as the server measured it; zero where it cannot
   */
  public record Sender(UUID player, String address, Instant arrivedAt, Duration roundTrip) {}

  /**
   * A move as a client sends it.
   *
   * @param ply the moves that the client has seen played, if it says
   * @param takebacks the takebacks that it has seen, if it says
   */
  public record Request(String move, @Nullable Integer ply, @Nullable Integer takebacks) {}

  /** The game after a move, and whether the move was already stored. */
  public record Played(StoredGame game, boolean repeat) {}

  /** Returns once the move is committed. */
  public Played play(UUID gameId, Sender sender, Request request) {
    return settle(admit(gameId, sender, request));
  }

  /** The same without ever waiting, for event loops. Most moves then take no thread at all. */
  public CompletableFuture<Played> playSoon(UUID gameId, Sender sender, Request request) {
    Attempt attempt = admit(gameId, sender, request);
    return clock
        .knownAt(sender.arrivedAt())
        .map(at -> updater.tryMove(gameId, at, game -> attempt.decide(game, at)))
        .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty()))
        .thenCompose(
            written ->
                written.isPresent()
                    ? CompletableFuture.completedFuture(attempt.finish(written.get()))
                    : CompletableFuture.supplyAsync(() -> settle(attempt), workers));
  }

  /** Plays a bot's move, unless the position that it was chosen in has changed. */
  public StoredGame playForBot(StoredGame seen, Move move) {
    Instant now = clock.now();
    Position position = seen.play().position();
    return updater.update(
        seen.id(),
        now,
        game ->
            game.ply() == seen.ply()
                    && game.botToMove().isPresent()
                    && game.play().position().equals(position)
                ? moved(game, position.turn(), move, now, Duration.ZERO, Duration.ZERO)
                : Change.to(game));
  }

  private Attempt admit(UUID gameId, Sender sender, Request request) {
    limiter.spend(Limit.MOVES_BY_PLAYER, sender.player());
    limiter.spend(Limit.MOVES_BY_ADDRESS, sender.address());
    return new Attempt(
        gameId, sender, MoveNotation.parse(request.move()).orElseThrow(Refusals::of), request);
  }

  private Played settle(Attempt attempt) {
    Instant at = clock.at(attempt.sender.arrivedAt());
    return attempt.finish(updater.update(attempt.gameId, at, game -> attempt.decide(game, at)));
  }

  /** A player's move on its way. It may be decided more than once, but by one thread at a time. */
  private final class Attempt {
    private final Timer.Sample sample = Timer.start();
    private final UUID gameId;
    private final Sender sender;
    private final Move move;
    private final Request request;
    private boolean repeat;

    Attempt(UUID gameId, Sender sender, Move move, Request request) {
      this.gameId = gameId;
      this.sender = sender;
      this.move = move;
      this.request = request;
    }

    Change decide(StoredGame game, Instant at) {
      int seat = GameUpdater.seatOf(sender.player(), game);
      Integer ply = request.ply();
      repeat = ply != null && isRepeat(game, sender.player(), move, ply);
      if (repeat) {
        return Change.to(game);
      }
      checkPly(game, ply);
      checkTakebacks(game, move, request);
      Duration queued = Duration.between(at, clock.shown());
      return moved(
          game, seat, move, at, queued.isNegative() ? Duration.ZERO : queued, sender.roundTrip());
    }

    Played finish(StoredGame game) {
      sample.stop(timer);
      return new Played(game, repeat);
    }
  }

  /** The time that a move was queued for is charged to nobody: the next turn starts after it. */
  private static Change moved(
      StoredGame game, int seat, Move move, Instant at, Duration queued, Duration roundTrip) {
    Game play = game.play();
    Lag lag = game.seats().get(seat).lag().afterMove(roundTrip);
    return Change.of(
        game,
        play.play(seat, move, game.judgedAt(seat, at).plus(queued), lag.lastCredit().plus(queued)),
        next -> game.moved(next, seat, lag),
        refusal -> Refusals.of(refusal, move, play.position()));
  }

  private static boolean isRepeat(StoredGame game, UUID player, Move move, int ply) {
    if (ply >= game.ply()) {
      return false;
    }
    Ply stored = game.play().plies().get(ply);
    return stored.move().equals(move) && game.seatsOf(player).contains(stored.seat());
  }

  private static void checkPly(StoredGame game, @Nullable Integer ply) {
    if (ply != null && ply != game.ply() && game.play().status() == Status.PLAYING) {
      throw ErrorCode.STALE_PLY.because(
          "You sent ply %d, but the game is at ply %d.".formatted(ply, game.ply()));
    }
  }

  /** After a takeback a ply no longer tells a new move from the late retry of an old one. */
  private static void checkTakebacks(StoredGame game, Move move, Request request) {
    int count = game.takebacks().done().size();
    boolean stale =
        request.takebacks() == null
            ? request.ply() != null && game.takebacks().undid(move, request.ply())
            : request.takebacks() != count;
    if (stale && game.play().status() == Status.PLAYING) {
      throw ErrorCode.STALE_PLY.because(
          "Moves have been taken back. To play this one now, send \"takebacks\": %d with it."
              .formatted(count));
    }
  }
}
