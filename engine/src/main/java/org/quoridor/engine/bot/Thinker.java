package org.quoridor.engine.bot;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Deepening.Finding;
import org.quoridor.engine.game.Game;

/**
 * Plays, advises and judges moves in every set-up. It holds about 11 MB and is not thread-safe:
 * keep one for each thread. No call depends on an earlier one.
 *
 * <p>It reads no clock. Each call polls {@code timeUp}, and gives a sensible answer even if that is
 * true from the start. A position whose game is won is refused with IllegalArgumentException.
 */
public final class Thinker {
  /** A few tenths of a second for each move of a review. */
  private static final Limits REVIEW = new Limits(Limits.MAX_DEPTH, 200_000);

  private final Workspace space = new Workspace();
  private final Network network;

  public Thinker() {
    this(new Network(TrainedWeights.decode()));
  }

  Thinker(Network network) {
    this.network = network;
  }

  /** A move for the seat whose turn it is. The seed decides it, unless time cuts it short. */
  public Move play(Game game, Level level, long seed, BooleanSupplier timeUp) {
    Position position = game.position();
    List<Move> legal = position.legalMoves();
    if (legal.size() == 1) {
      return legal.get(0);
    }
    Style style = Style.of(level);
    UnaryOperator<List<Option>> inStyle = all -> Options.inStyle(all, game, style, seed);
    if (style.playouts() > 0 && position.winner().isEmpty() && PlayoutSearch.applies(position)) {
      space.walk.startAt(position);
      List<Option> options = inStyle.apply(Options.all(position, space.walk));
      PlayoutSearch search = new PlayoutSearch(space, seed + game.plies().size());
      return MoveCode.toMove(search.choose(options, style.playouts(), timeUp));
    }
    return think(position, style.limits(), style.plain(), inStyle, MoveCode.NONE, timeUp).move();
  }

  /** The best move within the level's depth, without the whims with which that level plays. */
  public Advice advise(Position position, Level level, BooleanSupplier timeUp) {
    Limits limits = Style.of(level).limits();
    Finding found = think(position, limits, false, all -> all, MoveCode.NONE, timeUp);
    return new Advice(found.move(), Score.steps(found.score()), found.line(), found.depth());
  }

  /** Sets a legal move against the best one, both searched to the same depth. */
  public Verdict judge(Position before, Move played, BooleanSupplier timeUp) {
    before
        .play(played)
        .orElseThrow(why -> new IllegalArgumentException(played + " is not legal: " + why));
    Finding found = think(before, REVIEW, false, all -> all, MoveCode.of(played), timeUp);
    int playedScore = found.watchedScore();
    int bestScore = Math.max(found.score(), playedScore);
    return new Verdict(
        playedScore == bestScore ? played : found.move(),
        Score.steps(bestScore),
        Score.steps(playedScore),
        Label.of(bestScore, playedScore));
  }

  Finding think(
      Position position,
      Limits limits,
      boolean plain,
      UnaryOperator<List<Option>> choice,
      int watched,
      BooleanSupplier timeUp) {
    if (position.winner().isPresent()) {
      throw new IllegalArgumentException("The game is over");
    }
    space.prepare(position, limits);
    List<Option> options = choice.apply(Options.all(position, space.walk));
    Budget budget = new Budget(limits.nodes(), timeUp);
    if (!plain && RaceSolver.applies(position)) {
      return new Deepening(space, new RaceSolver(space, position), budget, options, watched).run(1);
    }
    int seats = position.seatsInTurnOrder().size();
    boolean trained = !plain && position.setup().equals(Setup.STANDARD);
    Search search =
        seats == 2
            ? new DuelSearch(space, trained ? network : new Counting(), budget)
            : new CrowdSearch(space, seats, budget);
    return new Deepening(space, search, budget, options, watched).run(limits.depth());
  }
}
