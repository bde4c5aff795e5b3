package org.quoridor.engine.puzzle;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;

/** What a puzzle's solution shows. */
public enum Theme {
  /** A wall lengthens the opponent's path. */
  DETOUR,
  /**
   * A wall lengthens no path of the opponent's, but protects the solver's own or settles a jump.
   */
  QUIET_WALL,
  /** The solution places two walls. */
  TWO_WALLS,
  /** The pawn jumps, or goes round the other. */
  JUMP,
  /** A step brings the pawn no nearer, to gain a jump or to take a safer path. */
  SIDESTEP,
  /** Several steps are equally short, and only one wins. */
  RIGHT_ROUTE,
  /** The solver has a wall, and must keep it for later. */
  KEEP_THE_WALL,
  /** The opponent is within two steps of their goal. */
  SAVE,
  /** Nobody has a wall left. */
  PAWN_RACE;

  /**
   * What makes a move worth finding. Empty for the one step that shortens the path, which anyone
   * would play.
   */
  static Set<Theme> ofMove(Position before, Move move) {
    int seat = before.turn();
    Position after = before.play(move).orElseThrow();
    Set<Theme> themes = EnumSet.noneOf(Theme.class);
    if (!(move instanceof Move.Step step)) {
      themes.add(distance(after, 1 - seat) > distance(before, 1 - seat) ? DETOUR : QUIET_WALL);
      return themes;
    }
    int nearest =
        before.steps().stream().mapToInt(to -> distanceAfter(before, to)).min().orElseThrow();
    if (distance(after, seat) > nearest || distance(after, seat) >= distance(before, seat)) {
      themes.add(SIDESTEP);
    } else if (before.steps().stream().filter(to -> distanceAfter(before, to) == nearest).count()
        > 1) {
      themes.add(RIGHT_ROUTE);
    }
    if (!themes.isEmpty()) {
      Square from = before.pawn(seat).orElseThrow();
      if (Math.abs(from.file() - step.to().file()) + Math.abs(from.rank() - step.to().rank()) > 1) {
        themes.add(JUMP);
      }
      if (before.wallsLeft(seat) > 0) {
        themes.add(KEEP_THE_WALL);
      }
    }
    return themes;
  }

  static Set<Theme> ofSolution(Position start, List<Move> solution) {
    Set<Theme> themes = EnumSet.noneOf(Theme.class);
    int seat = start.turn();
    Position position = start;
    for (Move move : solution) {
      if (position.turn() == seat) {
        themes.addAll(ofMove(position, move));
      }
      position = position.play(move).orElseThrow();
    }
    if (start.wallsLeft(seat) - position.wallsLeft(seat) > 1) {
      themes.add(TWO_WALLS);
    }
    if (distance(start, 1 - seat) <= 2) {
      themes.add(SAVE);
    }
    if (start.wallsLeft(0) + start.wallsLeft(1) == 0) {
      themes.add(PAWN_RACE);
    }
    return themes;
  }

  private static int distanceAfter(Position before, Square to) {
    return distance(before.play(new Move.Step(to)).orElseThrow(), before.turn());
  }

  private static int distance(Position position, int seat) {
    return position.distance(seat).orElseThrow();
  }
}
