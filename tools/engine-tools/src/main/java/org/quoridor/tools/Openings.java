package org.quoridor.tools;

import java.util.List;
import java.util.SplittableRandom;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Wall;
import org.quoridor.engine.game.Game;

/** Random openings. For fairness, in each round all players step or all place a wall. */
final class Openings {
  private static final double WALL_ROUNDS = 0.4;

  /** Most steps are forward, as in real games; the others move a pawn off its line. */
  private static final double FORWARD_STEPS = 0.75;

  private Openings() {}

  static Game draw(Setup setup, int rounds, SplittableRandom random) {
    Game game = UntimedGames.from(Position.start(setup));
    for (int round = 0; round < rounds; round++) {
      boolean walls = random.nextDouble() < WALL_ROUNDS;
      for (int seat = 0; seat < setup.players(); seat++) {
        List<Move> moves = choices(game.position(), walls, random.nextDouble() < FORWARD_STEPS);
        game = UntimedGames.play(game, moves.get(random.nextInt(moves.size()))).orElseThrow();
      }
    }
    return game;
  }

  private static List<Move> choices(Position position, boolean walls, boolean forward) {
    List<Move> harmless =
        position.legalMoves().stream()
            .filter(move -> position.play(move).orElseThrow().winner().isEmpty())
            .toList();
    List<Move> wanted =
        harmless.stream()
            .filter(move -> (move instanceof Wall) == walls)
            .filter(move -> walls || !forward || advances(position, move))
            .toList();
    return wanted.isEmpty() ? harmless : wanted;
  }

  private static boolean advances(Position position, Move move) {
    int seat = position.turn();
    return position.play(move).orElseThrow().distance(seat).orElseThrow()
        < position.distance(seat).orElseThrow();
  }
}
