package org.quoridor.game.domain;

import java.util.Set;
import java.util.function.Function;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.platform.api.ErrorCode;

/** The result of applying the rules to an action. Deciding does no I/O and reads no clock. */
public sealed interface Decision {
  Decision UNCHANGED = new Unchanged();

  /** The game is to be stored as given. */
  record Changed(GameState game, Set<GameEvent> events) implements Decision {
    /** Adds {@link GameEvent#ENDED} if a game that was in progress or waiting is now over. */
    static Changed ofOpenGame(GameState next, GameEvent event) {
      return new Changed(next, next.play().over() ? Set.of(event, GameEvent.ENDED) : Set.of(event));
    }
  }

  /** The action has already taken effect, or has none. */
  record Unchanged() implements Decision {}

  /** The action is not allowed. */
  record Refused(ErrorCode code, String detail) implements Decision {}

  /** A deadline passed before the action. Store the expiry, then decide the action again. */
  record Late(Changed expiry) implements Decision {}

  static Decision updated(GameState next) {
    return new Changed(next, Set.of(GameEvent.UPDATED));
  }

  static Decision refused(ErrorCode code) {
    return new Refused(code, code.meaning());
  }

  /** Converts the engine's outcome, applying {@code accepted} if the engine accepted the action. */
  static Decision of(GameState game, Outcome outcome, Function<Game, Decision> accepted) {
    if (outcome instanceof Outcome.Refused refused) {
      return refused(EngineErrors.code(refused.refusal()));
    }
    return outcome instanceof Outcome.TooLate late
        ? new Late(Changed.ofOpenGame(game.with(late.game()), GameEvent.UPDATED))
        : accepted.apply(((Outcome.Accepted) outcome).game());
  }

  /** Converts the engine's outcome of an action that changes nothing else in the game. */
  static Decision of(GameState game, Outcome outcome) {
    return of(game, outcome, next -> Changed.ofOpenGame(game.with(next), GameEvent.UPDATED));
  }
}
