package org.quoridor.game.play;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.limits.Limit;
import org.quoridor.common.limits.RateLimiter;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.game.Status;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.play.GameUpdater.Change;
import org.quoridor.game.store.Lag;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/** Plays moves, for REST and for sockets alike. It returns only once the move is committed. */
@Singleton
public class Moves {
  private final GameUpdater updater;
  private final PlayClock clock;
  private final RateLimiter limiter;
  private final Timer timer;

  Moves(GameUpdater updater, PlayClock clock, RateLimiter limiter, MeterRegistry metrics) {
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

  /** The game after a move, and whether the move was already stored. */
  public record Played(StoredGame game, boolean repeat) {}

  public Played play(UUID gameId, Sender sender, String typed, @Nullable Integer ply) {
    limiter.spend(Limit.MOVES_BY_PLAYER, sender.player());
    limiter.spend(Limit.MOVES_BY_ADDRESS, sender.address());
    Move move = MoveNotation.parse(typed).orElseThrow(Refusals::of);
    Timer.Sample sample = Timer.start();
    Instant arrivedAt = clock.at(sender.arrivedAt());
    AtomicBoolean repeat = new AtomicBoolean();
    StoredGame after =
        updater.update(
            gameId,
            arrivedAt,
            game -> {
              int seat = GameUpdater.seatOf(sender.player(), game);
              repeat.set(ply != null && isRepeat(game, sender.player(), move, ply));
              if (repeat.get()) {
                return Change.to(game);
              }
              checkPly(game, ply);
              Game play = game.play();
              Lag lag = game.seats().get(seat).lag().afterMove(sender.roundTrip());
              return Change.of(
                  game,
                  play.play(seat, move, arrivedAt, lag.lastCredit()),
                  next -> game.moved(next, seat, lag),
                  refusal -> Refusals.of(refusal, move, play.position()));
            });
    sample.stop(timer);
    return new Played(after, repeat.get());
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
}
