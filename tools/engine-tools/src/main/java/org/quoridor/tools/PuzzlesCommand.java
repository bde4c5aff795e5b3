package org.quoridor.tools;

import java.io.PrintWriter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Style;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.PuzzleFinder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "puzzles",
    description = "Find puzzles in self-play, and print each as: position ; solution ; rating.")
final class PuzzlesCommand implements Runnable {
  private static final int OPENING_ROUNDS = 2;

  /** A quick player who errs enough to leave chances on the board. */
  private static final Style PLAYER = new Style(3, 300, false, 0.8, 1);

  /** A game is given up so many plies after the last wall, since few races hold a puzzle. */
  private static final int RACE_PLIES = 4;

  @Spec CommandSpec spec;

  @Option(names = "--count", paramLabel = "N", description = "How many to find (default 10).")
  int count = 10;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the games (default 1).")
  long seed = 1;

  @Option(names = "--min-rating", paramLabel = "N", description = "Leave out the easier ones.")
  int minRating;

  @Option(
      names = "--placings",
      paramLabel = "N",
      description =
          "In place of each game's own positions, try its maze with N placings of the pawns and the"
              + " last two walls. This finds hard puzzles faster.")
  int placings;

  private final Thinker thinker = new Thinker();

  @Override
  public void run() {
    OperatorError.requireInRange("--count", count, 1, 1_000_000);
    PuzzleFinder finder = new PuzzleFinder(thinker);
    SplittableRandom random = new SplittableRandom(seed);
    Set<String> ids = new HashSet<>();
    PrintWriter out = spec.commandLine().getOut();
    // Only one of each game, since its others tend to show the same idea.
    Stream.generate(() -> selfPlay(random))
        .flatMap(
            game ->
                (placings > 0 ? inMaze(game, finder, random) : hardestIn(game, finder)).stream())
        .filter(puzzle -> puzzle.rating() >= minRating && ids.add(puzzle.id()))
        .limit(count)
        .forEachOrdered(
            puzzle -> {
              out.println(puzzle);
              out.flush();
            });
  }

  private static Optional<Puzzle> hardestIn(Game game, PuzzleFinder finder) {
    return PuzzleFinder.candidatesIn(game).stream()
        .map(finder::find)
        .flatMap(Optional::stream)
        .max(Comparator.comparingInt(Puzzle::rating));
  }

  private Optional<Puzzle> inMaze(Game game, PuzzleFinder finder, SplittableRandom random) {
    return PuzzleFinder.candidatesIn(game).stream()
        .findFirst()
        .flatMap(
            maze ->
                Stream.generate(() -> Placings.draw(maze, random))
                    .flatMap(Optional::stream)
                    .limit(placings)
                    .filter(position -> finder.looksAsHardAs(position, minRating))
                    .map(finder::find)
                    .flatMap(Optional::stream)
                    .filter(puzzle -> puzzle.rating() >= minRating)
                    .findFirst());
  }

  private Game selfPlay(SplittableRandom random) {
    Game game = Openings.draw(Setup.STANDARD, OPENING_ROUNDS, random);
    int raced = 0;
    while (!game.over() && raced < RACE_PLIES) {
      game = UntimedGames.play(game, thinker.play(game, PLAYER, random.nextLong())).orElseThrow();
      raced += game.position().wallsLeft(0) + game.position().wallsLeft(1) == 0 ? 1 : 0;
    }
    return game;
  }
}
