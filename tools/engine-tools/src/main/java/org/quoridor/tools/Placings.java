package org.quoridor.tools;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Square;

/** Random endgames in the maze of a real game. */
final class Placings {
  /** The solver's walls, path and deficit in steps with which hard puzzles are most common. */
  private record Race(int walls, int minSteps, int maxSteps, int minBehind, int maxBehind) {}

  private static final List<Race> RACES =
      List.of(new Race(2, 4, 15, 2, 4), new Race(1, 10, 24, -4, -2));

  private Placings() {}

  /** Empty unless the placing is legal, and gives one of the promising races. */
  static Optional<Position> draw(Position maze, SplittableRandom random) {
    Race race = RACES.get(random.nextInt(RACES.size()));
    String walls = maze.toString().replaceFirst("(/[^/]*){3}$", "");
    String text =
        "%s/ %s %s / %d %d / 1"
            .formatted(walls, square(random), square(random), race.walls(), 2 - race.walls());
    return PositionNotation.parse(Setup.STANDARD, text)
        .fold(Optional::of, illegal -> Optional.<Position>empty())
        .filter(
            position -> {
              int steps = position.distance(0).orElseThrow();
              int behind = steps - position.distance(1).orElseThrow();
              return steps >= race.minSteps()
                  && steps <= race.maxSteps()
                  && steps - behind >= 2
                  && behind >= race.minBehind()
                  && behind <= race.maxBehind();
            });
  }

  private static Square square(SplittableRandom random) {
    return new Square(random.nextInt(Setup.STANDARD.size()), random.nextInt(Setup.STANDARD.size()));
  }
}
