package org.quoridor.workbench.fairplay;

import java.util.List;
import java.util.Random;
import org.quoridor.engine.Move;
import org.quoridor.engine.bot.Advice;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Style;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;

/** Where a cheat's moves come from. */
interface Advisor {
  Move advise(Game game, Thinker thinker, Random random);

  /** The first line of the analysis panel, whose share of half a second varies with the machine. */
  static Advisor panel(Random machine) {
    return engine(panelNodes(machine));
  }

  /**
   * The panel's first line on half of the moves, and otherwise any of its three within a step of
   * it.
   */
  static Advisor panelLines(Random machine) {
    int nodes = panelNodes(machine);
    return (game, thinker, random) -> {
      List<Advice> lines = thinker.lines(game.position(), random.nextBoolean() ? 1 : 3, nodes);
      List<Advice> sound =
          lines.stream().filter(line -> line.score() >= lines.get(0).score() - 1).toList();
      return sound.get(random.nextInt(sound.size())).move();
    };
  }

  static Advisor level5() {
    return (game, thinker, random) ->
        thinker.play(game, new Level(5), random.nextLong(), () -> false);
  }

  /** Level 6 thinks for a second. Nodes stand in for that, so that the seed decides the game. */
  static Advisor level6(Random machine) {
    return engine(machine.nextInt(600_000, 900_000));
  }

  private static int panelNodes(Random machine) {
    return machine.nextInt(150_000, 300_000);
  }

  private static Advisor engine(int nodes) {
    return (game, thinker, random) -> thinker.play(game, Style.engine(nodes), random.nextLong());
  }
}
