package org.quoridor.engine.puzzle;

import java.util.List;
import java.util.Map;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;

/**
 * Guesses a new puzzle's rating from how much there is to see. Solvers' results then correct it.
 */
final class Difficulty {
  private static final int BASE = 700;
  private static final int PER_FURTHER_MOVE = 130;
  private static final int PER_STEP_TO_COUNT = 18;
  private static final int PER_OPPONENTS_WALL = 170;
  private static final int PER_TEMPTING_MOVE = 45;
  private static final int MAX_TEMPTING_MOVES = 6;
  private static final Map<Theme, Integer> BY_THEME =
      Map.of(
          Theme.QUIET_WALL,
          380,
          Theme.SIDESTEP,
          260,
          Theme.TWO_WALLS,
          150,
          Theme.KEEP_THE_WALL,
          150,
          Theme.SAVE,
          -100);

  private Difficulty() {}

  static int of(Position start, List<Move> solution) {
    int seat = start.turn();
    int lead = leadAfter(start, solution.get(0));
    // Moves that look at least as good, by counting steps.
    long tempting =
        start.legalMoves().stream().filter(move -> leadAfter(start, move) >= lead).count() - 1;
    return BASE
        + PER_FURTHER_MOVE * (solution.size() / 2)
        + PER_STEP_TO_COUNT * start.distance(seat).orElseThrow()
        + PER_OPPONENTS_WALL * start.wallsLeft(1 - seat)
        + PER_TEMPTING_MOVE * (int) Math.min(MAX_TEMPTING_MOVES, tempting)
        + Theme.ofSolution(start, solution).stream()
            .mapToInt(theme -> BY_THEME.getOrDefault(theme, 0))
            .sum();
  }

  private static int leadAfter(Position before, Move move) {
    Position after = before.play(move).orElseThrow();
    return after.distance(1 - before.turn()).orElseThrow()
        - after.distance(before.turn()).orElseThrow();
  }
}
