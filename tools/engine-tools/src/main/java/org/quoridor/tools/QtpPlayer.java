package org.quoridor.tools;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.quoridor.engine.Move;
import org.quoridor.engine.QtpNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Wall;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;

/**
 * An external engine in a match. If it fails or plays an illegal move, the match stops unscored.
 */
public final class QtpPlayer implements Player {
  private final QtpProcess engine;

  /** The moves on the engine's board. */
  private final List<Move> known = new ArrayList<>();

  QtpPlayer(QtpProcess engine) {
    this.engine = engine;
  }

  /** Starts the engine, and waits at most so long for each answer. */
  public static QtpPlayer start(String command, Duration timeout) {
    return new QtpPlayer(new QtpProcess(command, timeout));
  }

  @Override
  public String name() {
    return engine.ask("name");
  }

  @Override
  public Move move(Game game, long seed) {
    QtpNotation notation = new QtpNotation(game.position().setup().size());
    catchUp(game, notation);
    String answer = engine.ask("genmove " + QtpNotation.COLOURS.get(game.position().turn()));
    Move move =
        notation
            .read(answer)
            .filter(game.position().legalMoves()::contains)
            .orElseThrow(
                () -> engine.fault("played the illegal \"" + answer + "\" in " + game.position()));
    known.add(move);
    return move;
  }

  private void catchUp(Game game, QtpNotation notation) {
    List<Ply> plies = game.plies();
    if (known.isEmpty()
        || !known.equals(plies.stream().limit(known.size()).map(Ply::move).toList())) {
      Setup setup = game.position().setup();
      engine.ask("boardsize " + setup.size());
      engine.ask("clear_board");
      engine.ask("walls " + setup.wallsEach());
      known.clear();
    }
    for (Ply ply : plies.subList(known.size(), plies.size())) {
      String verb = ply.move() instanceof Wall ? "playwall" : "playmove";
      engine.ask(
          String.join(" ", verb, QtpNotation.COLOURS.get(ply.seat()), notation.write(ply.move())));
      known.add(ply.move());
    }
  }

  @Override
  public void close() {
    engine.close();
  }
}
