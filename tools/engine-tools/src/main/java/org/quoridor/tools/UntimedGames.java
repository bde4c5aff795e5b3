package org.quoridor.tools;

import java.time.Instant;
import org.quoridor.engine.Checked;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Refusal;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Terms;

/** Creates and plays games that have no clocks. */
final class UntimedGames {
  private UntimedGames() {}

  static Game from(Position start) {
    return Game.waiting(Terms.untimed(start), Instant.EPOCH).start(Instant.EPOCH);
  }

  static Checked<Game, Refusal> play(Game game, Move move) {
    Outcome outcome = game.play(game.position().turn(), move, Instant.EPOCH);
    return outcome instanceof Outcome.Accepted accepted
        ? Checked.valid(accepted.game())
        : Checked.invalid(((Outcome.Refused) outcome).refusal());
  }
}
