package org.quoridor.engine.bot;

import java.time.Instant;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Terms;

/** Untimed games between bots. */
public final class Games {
  static final BooleanSupplier NEVER = () -> false;
  static final BooleanSupplier AT_ONCE = () -> true;

  private Games() {}

  static Game from(Position position) {
    return Game.waiting(Terms.untimed(position), Instant.EPOCH).start(Instant.EPOCH);
  }

  /** The game after a move, which must be legal. */
  static Game after(Game game, Move move) {
    Outcome outcome = game.play(game.position().turn(), move, Instant.EPOCH);
    if (outcome instanceof Outcome.Accepted accepted) {
      return accepted.game();
    }
    throw new AssertionError(move + " in " + game.position() + " was " + outcome);
  }

  public static Game playOut(Position start, Function<Game, Move> players) {
    Game game = from(start);
    while (!game.over()) {
      game = after(game, players.apply(game));
    }
    return game;
  }

  /** Time that is up once it has been asked for so often, which is the same on any machine. */
  public static BooleanSupplier afterPolls(int polls) {
    int[] asked = {0};
    return () -> ++asked[0] > polls;
  }
}
