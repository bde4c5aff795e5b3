package org.quoridor.workbench.fairplay;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.quoridor.contracts.DeepTally;
import org.quoridor.contracts.MoveTally;
import org.quoridor.contracts.PlayTally;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Assessment;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Outcome;
import org.quoridor.engine.game.Terms;
import org.quoridor.rating.fairplay.EngineDetector;

/**
 * One simulated player's games, assessed as the server assesses them. The seed decides everything.
 */
final class SimulatedCareer {
  private static final ThreadLocal<Thinker> THINKER = ThreadLocal.withInitial(Thinker::new);

  private final Random random;
  private final SimulatedPlayer player;
  private final Advisor advisor;
  private final double cheating;
  private final List<PlayTally> games = new ArrayList<>();

  /** Each game's moves that were not the routine search's choice. */
  private final List<List<Choice>> disputed = new ArrayList<>();

  private record Choice(Position position, Move move) {}

  /**
   * @param weakest the least strength that the player can have
   * @param cheating the share of their moves that they take from the advisor
   */
  SimulatedCareer(long seed, double weakest, double cheating, Function<Random, Advisor> advisor) {
    // Random's first values are alike for seeds that are close.
    random = new Random(new SplittableRandom(seed).nextLong());
    player = SimulatedPlayer.of(random.nextDouble(weakest, 1), random);
    this.cheating = cheating;
    this.advisor = advisor.apply(random);
  }

  SimulatedPlayer player() {
    return player;
  }

  /**
   * Plays until the detector flags the player, and says whether it did within so many games. A game
   * is analysed deeply only if that can change the answer.
   */
  boolean flaggedWithin(int limit, EngineDetector detector) {
    while (games.size() < limit) {
      playGame();
      detector.worthDeepAnalysis(games).forEach(this::analyseDeeply);
      if (detector.flags(games)) {
        return true;
      }
    }
    return false;
  }

  List<PlayTally> deeplyAnalysedGames(int count) {
    while (games.size() < count) {
      playGame();
      analyseDeeply(games.size() - 1);
    }
    return games;
  }

  /**
   * Plays an honest opponent of about the rating that this player would reach, while the player has
   * a wall in hand.
   */
  private void playGame() {
    Thinker thinker = THINKER.get();
    int seat = games.size() % 2;
    double level = player.strength() + cheating + random.nextDouble(-0.15, 0.15);
    SimulatedPlayer opponent = SimulatedPlayer.of(Math.min(1, Math.max(0, level)), random);
    Game game =
        Game.waiting(Terms.untimed(Position.start(Setup.STANDARD)), Instant.EPOCH)
            .start(Instant.EPOCH);
    PlayTally tally = PlayTally.NONE;
    List<Choice> choices = new ArrayList<>();
    while (!game.over()
        && game.plies().size() < Assessment.MAX_PLIES
        && game.position().wallsLeft(seat) > 0) {
      Position position = game.position();
      boolean own = position.turn() == seat;
      boolean counts =
          own && game.plies().size() >= Assessment.OPENING_PLIES && thinker.isRealChoice(position);
      Move move = own ? ownMove(game, counts, thinker) : opponent.move(game, thinker, random);
      if (counts) {
        Assessment found = thinker.assess(position, move).orElseThrow();
        tally =
            tally.plus(PlayTally.of(found.hard(), MoveTally.of(found.agreed(), found.loss(), 0)));
        if (!found.agreed()) {
          choices.add(new Choice(position, move));
        }
      }
      game = ((Outcome.Accepted) game.play(position.turn(), move, Instant.EPOCH)).game();
    }
    games.add(tally);
    disputed.add(choices);
  }

  /** To save time, level 5 gives the help with moves that are not assessed. */
  private Move ownMove(Game game, boolean counts, Thinker thinker) {
    if (random.nextDouble() >= cheating) {
      return player.move(game, thinker, random);
    }
    return (counts ? advisor : Advisor.level5()).advise(game, thinker, random);
  }

  private void analyseDeeply(int game) {
    DeepTally deep =
        disputed.get(game).stream()
            .map(
                choice ->
                    THINKER.get().assessDeeply(choice.position(), choice.move()).orElseThrow())
            .map(found -> DeepTally.of(found.agreed(), found.loss()))
            .reduce(DeepTally.NONE, DeepTally::plus);
    games.set(game, games.get(game).plus(deep));
  }
}
