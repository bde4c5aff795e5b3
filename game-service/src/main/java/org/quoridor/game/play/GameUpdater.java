package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.game.clock.PendingMoves;
import org.quoridor.game.store.GameStore;
import org.quoridor.game.store.StoredGame;
import org.quoridor.game.view.Refusals;

/**
 * The one way in which a game changes: load, decide, and write if nobody else has. Whoever loses a
 * race decides again on the winner's result, so moves, flags and resignations give one result.
 */
@Singleton
public class GameUpdater {
  private final GameStore store;
  private final PendingMoves pending;

  GameUpdater(GameStore store, PendingMoves pending) {
    this.pending = pending;
    this.store = store;
  }

  /**
   * What a decision wants stored.
   *
   * @param done false if a deadline came first, and the decision is to be made again after it
   */
  public record Change(StoredGame game, boolean done) {
    /** The game as it should be; the same one, to change nothing. */
    public static Change to(StoredGame game) {
      return new Change(game, true);
    }

    /** The engine's verdict on an action other than a move. */
    public static Change of(StoredGame game, Outcome outcome) {
      return of(game, outcome, game::with, Refusals::of);
    }

    static Change of(
        StoredGame game,
        Outcome outcome,
        Function<Game, StoredGame> accept,
        Function<Refusal, ApiException> refuse) {
      if (outcome instanceof Outcome.Refused refused) {
        throw refuse.apply(refused.refusal());
      }
      return outcome instanceof Outcome.TooLate late
          ? new Change(game.with(late.game()), false)
          : to(accept.apply(((Outcome.Accepted) outcome).game()));
    }
  }

  /** The seat that a player acts for, or 403. */
  public static int seatOf(UUID player, StoredGame game) {
    return game.actingSeat(player).orElseThrow(ErrorCode.NOT_SEATED::error);
  }

  /**
   * Applies a decision, which refuses by throwing, and may be called more than once. Returns once
   * the result is written. A flag that was due at {@code now} falls first, once the moves that
   * arrived before it have been judged.
   */
  public StoredGame update(UUID id, Instant now, Function<StoredGame, Change> decision) {
    Optional<StoredGame> hint = store.cached(id);
    boolean fresh = hint.isEmpty();
    StoredGame game = hint.orElseGet(() -> store.load(id));
    while (true) {
      Change change;
      try {
        change = overdue(game, now) ? expired(game, now) : decision.apply(game);
      } catch (ApiException refusal) {
        if (fresh) {
          throw refusal;
        }
        change = Change.to(game);
      }
      if (!change.done()) {
        // If one of those moves is stored meanwhile, the write below fails on its version.
        pending.awaitJudged(id, game.flagsAt().filter(now::isAfter).orElse(now));
      }
      // A cached game may be behind, so only a stored one is grounds to refuse, or to do nothing.
      Optional<StoredGame> result =
          change.game().version() == game.version()
              ? Optional.ofNullable(fresh ? game : null)
              : store.replace(game, change.game());
      if (result.isPresent() && change.done()) {
        return result.get();
      }
      game = result.orElseGet(() -> store.load(id));
      fresh = true;
    }
  }

  /**
   * The same for the usual case of a move, without ever waiting: a cached game, on which the
   * decision is a plain move. Gives the game once that is written, or nothing if {@link #update}
   * must decide.
   */
  CompletableFuture<Optional<StoredGame>> tryMove(
      UUID id, Instant now, Function<StoredGame, Change> decision) {
    StoredGame game = store.cached(id).filter(hint -> !overdue(hint, now)).orElse(null);
    try {
      Change change = game == null ? null : decision.apply(game);
      return game == null || change == null || !change.done()
          ? CompletableFuture.completedFuture(Optional.empty())
          : store
              .appendMoves(game, change.game())
              .thenApply(written -> Optional.of(change.game()).filter(it -> written));
    } catch (ApiException refusedOnAHint) {
      return CompletableFuture.completedFuture(Optional.empty());
    }
  }

  private static boolean overdue(StoredGame game, Instant now) {
    return game.flagsAt().filter(at -> !now.isBefore(at)).isPresent();
  }

  private static Change expired(StoredGame game, Instant now) {
    return new Change(game.with(game.play().expire(now).orElseThrow()), false);
  }
}
