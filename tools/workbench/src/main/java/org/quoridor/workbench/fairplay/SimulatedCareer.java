package org.quoridor.workbench.fairplay;

import java.util.Random;
import java.util.SplittableRandom;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Assessment;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.rating.fairplay.EngineDetector;

/**
 * One simulated player's games, assessed as the server assesses them. The seed decides everything.
 */
final class SimulatedCareer {
  private static final ThreadLocal<Thinker> THINKER = ThreadLocal.withInitial(Thinker::new);

  private final Random random;
  private final SimulatedPlayer player;
  private int games;

  /**
   * @param cheating the share of moves that the player takes from an engine of so many nodes
   */
  SimulatedCareer(long seed, double cheating, int engineNodes) {
    // Random's first values are alike for seeds that are close.
    random = new Random(new SplittableRandom(seed).nextLong());
    player = SimulatedPlayer.honest(random.nextDouble(), random).consulting(cheating, engineNodes);
  }

  SimulatedPlayer player() {
    return player;
  }

  PlayTally nextGame() {
    int seat = games++ % 2;
    Game game = player.playGame(seat, THINKER.get(), random);
    PlayTally tally = PlayTally.NONE;
    Position position = game.terms().start();
    for (int i = 0; i < Math.min(game.plies().size(), Assessment.MAX_PLIES); i++) {
      Ply ply = game.plies().get(i);
      if (i >= Assessment.OPENING_PLIES && ply.seat() == seat) {
        tally =
            THINKER
                .get()
                .assess(position, ply.move())
                .map(move -> PlayTally.of(move.hard(), MoveTally.of(move.agreed(), move.loss(), 0)))
                .orElse(PlayTally.NONE)
                .plus(tally);
      }
      position = position.play(ply.move()).orElseThrow();
    }
    return tally;
  }

  /** Plays until the detector flags the player, and says whether it did within so many games. */
  boolean flaggedWithin(int limit, EngineDetector detector) {
    PlayTally total = PlayTally.NONE;
    while (games < limit) {
      total = total.plus(nextGame());
      if (detector.flags(total)) {
        return true;
      }
    }
    return false;
  }
}
