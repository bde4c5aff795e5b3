package org.quoridor.engine;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Whether legal play leads from one position of a game for two to another. */
public final class Reachability {
  /** A jump goes two squares. */
  private static final int LONGEST_STEP = 2;

  private Reachability() {}

  /**
   * Whether {@code to} can come about at most so many plies after {@code from}. It is quick for a
   * few plies.
   */
  public static boolean leadsTo(Position from, Position to, int plies) {
    if (!from.setup().equals(to.setup())) {
      return false;
    }
    Set<Position> reached = Set.of(from);
    for (int left = plies; left >= 0 && !reached.isEmpty(); left--) {
      Set<Position> next = new HashSet<>();
      for (Position position : reached) {
        if (couldLeadTo(position, to, left)) {
          if (position.equals(to)) {
            return true;
          }
          movesTowards(position, to)
              .map(position::play)
              .forEach(played -> played.fold(next::add, refusal -> false));
        }
      }
      reached = next;
    }
    return false;
  }

  /** Whether each seat has enough moves left for its missing walls and for its pawn's way. */
  private static boolean couldLeadTo(Position from, Position to, int plies) {
    for (int seat = 0; seat < 2; seat++) {
      if (from.hasLeft(seat) || to.hasLeft(seat)) {
        return false;
      }
      int walls = from.wallsLeft(seat) - to.wallsLeft(seat);
      int moves = seat == from.turn() ? (plies + 1) / 2 : plies / 2;
      Square pawn = from.pawn(seat).orElseThrow();
      Square target = to.pawn(seat).orElseThrow();
      int squares = Math.abs(pawn.file() - target.file()) + Math.abs(pawn.rank() - target.rank());
      if (walls < 0 || squares > LONGEST_STEP * (moves - walls)) {
        return false;
      }
    }
    return to.walls().containsAll(from.walls());
  }

  private static Stream<Move> movesTowards(Position from, Position to) {
    return Stream.concat(from.steps().stream().map(Move.Step::new), to.walls().stream());
  }
}
