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
import org.quoridor.engine.TextBoard;
import org.quoridor.engine.game.Game;

/** The game of a QTP session, where either colour may move at any time and moves can be undone. */
final class QtpBoard {
  private final Deque<Game> earlier = new ArrayDeque<>();
  private Game game = UntimedGames.from(Position.start(Setup.STANDARD));

  Position position() {
    return game.position();
  }

  /** Starts a classic game for two, which need not be one of the server's set-ups. */
  void reset(int size, int wallsEach) {
    List<Square> starts = List.of(new Square(size / 2, 0), new Square(size / 2, size - 1));
    Setup setup = new Setup(Setup.STANDARD.mode(), size, wallsEach, starts, Setup.STANDARD.goals());
    game = UntimedGames.from(Position.start(setup));
    earlier.clear();
  }

  /** The game with this seat to move, unless it is over. */
  Game turnOf(int seat) {
    if (game.over() || position().turn() == seat) {
      return game;
    }
    String text = position().toString();
    String turned = text.substring(0, text.lastIndexOf('/') + 1) + (seat + 1);
    return UntimedGames.from(PositionNotation.parse(position().setup(), turned).orElseThrow());
  }

  /** Makes the move, if it is legal. */
  boolean play(int seat, Move move) {
    if (!(UntimedGames.play(turnOf(seat), move) instanceof Checked.Valid<Game, ?> next)) {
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

  /** The position in text, with black's side at the top and QTP's names for rows and columns. */
  String draw() {
    int size = position().setup().size();
    List<String> rows = TextBoard.rows(position(), "BW", '|');
    StringBuilder text = new StringBuilder(TextBoard.fileLabels(size, 'A'));
    for (int row = 0; row < rows.size(); row++) {
      // A blank line would end a QTP response, so every row has a colon.
      text.append(row % 2 == 0 ? "\n" + (size - row / 2) + ":" : "\n :").append(rows.get(row));
    }
    return text
        + "\nwalls: black %d, white %d".formatted(position().wallsLeft(0), position().wallsLeft(1));
  }
}
