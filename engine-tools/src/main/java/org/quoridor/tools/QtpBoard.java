package org.quoridor.tools;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.quoridor.engine.Checked;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Square;
import org.quoridor.engine.game.Game;

/** The game of a QTP session, where either colour may move at any time and moves can be undone. */
final class QtpBoard {
  private final Deque<Game> earlier = new ArrayDeque<>();
  private Game game = Untimed.from(Position.start(Setup.STANDARD));

  Position position() {
    return game.position();
  }

  /** Starts a classic game for two, which need not be one of the server's set-ups. */
  void reset(int size, int wallsEach) {
    List<Square> starts = List.of(new Square(size / 2, 0), new Square(size / 2, size - 1));
    Setup setup = new Setup(Setup.STANDARD.mode(), size, wallsEach, starts, Setup.STANDARD.goals());
    game = Untimed.from(Position.start(setup));
    earlier.clear();
  }

  /** The game with this seat to move, unless it is over. */
  Game turnOf(int seat) {
    if (game.over() || position().turn() == seat) {
      return game;
    }
    String text = position().toString();
    String turned = text.substring(0, text.lastIndexOf('/') + 1) + (seat + 1);
    return Untimed.from(PositionNotation.parse(position().setup(), turned).orElseThrow());
  }

  /** Makes the move, if it is legal. */
  boolean play(int seat, Move move) {
    if (!(Untimed.play(turnOf(seat), move) instanceof Checked.Valid<Game, ?> next)) {
      return false;
    }
    earlier.push(game);
    game = next.value();
    return true;
  }

  /** Takes back so many moves, if there are as many. */
  boolean undo(int moves) {
    if (moves > earlier.size()) {
      return false;
    }
    for (int i = 0; i < moves; i++) {
      game = earlier.pop();
    }
    return true;
  }
}
