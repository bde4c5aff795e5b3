package org.quoridor.engine.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveCode;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.IterativeDeepening.SearchResult;
import org.quoridor.engine.game.Game;

/**
 * Plays, advises and judges moves in every set-up. It grows to about 11 MB and is not thread-safe:
 * keep one for each thread. No call depends on an earlier one.
 *
 * <p>It reads no clock. Each call polls {@code timeUp}, and gives a sensible answer even if that is
 * true from the start. A position whose game is won is refused with IllegalArgumentException.
 */
public final class Thinker {
  /** A few tenths of a second for each move of a review. */
  private static final SearchLimits REVIEW = new SearchLimits(SearchLimits.MAX_DEPTH, 200_000);

  private final Workspace space = new Workspace();
  private final Network network;

  public Thinker() {
    this(new Network(TrainedWeights.load()));
  }

  Thinker(Network network) {
    this.network = network;
  }

  /** A move for the seat whose turn it is. The seed decides it, unless time cuts it short. */
  public Move play(Game game, Level level, long seed, BooleanSupplier timeUp) {
    return play(game, LevelSettings.of(level), seed, timeUp);
  }

  /** A move in the given style. The seed alone decides it. */
  public Move play(Game game, Style style, long seed) {
    return play(game, LevelSettings.of(style), seed, () -> false);
  }

  private Move play(Game game, LevelSettings settings, long seed, BooleanSupplier timeUp) {
    Position position = game.position();
    List<Move> legal = position.legalMoves();
    if (legal.size() == 1) {
      return legal.get(0);
    }

    UnaryOperator<List<RootMove>> forLevel = all -> RootMoves.forLevel(all, game, settings, seed);
    if (settings.playouts() > 0 && position.winner().isEmpty() && PlayoutSearch.applies(position)) {
      space.state.startAt(position);
      List<RootMove> options = forLevel.apply(RootMoves.all(position, space.state));
      PlayoutSearch search = new PlayoutSearch(space, seed + game.plies().size());
      return MoveCode.toMove(search.choose(options, settings.playouts(), timeUp));
    }
    return think(position, settings.limits(), settings.beginner(), forLevel, MoveCode.NONE, timeUp)
        .move();
  }

  /** The best move within the level's depth, without that level's evaluation noise. */
  public Advice advise(Position position, Level level, BooleanSupplier timeUp) {
    return advise(position, LevelSettings.of(level).limits(), all -> all, timeUp);
  }

  /**
   * The best move apart from those already found, to the depth of the first. Empty if there is no
   * other.
   */
  public Optional<Advice> adviseAnother(
      Position position, List<Advice> found, BooleanSupplier timeUp) {
    if (position.legalMoves().size() <= found.size()) {
      return Optional.empty();
    }
    return Optional.of(
        another(
            position,
            found,
            LevelSettings.of(new Level(Level.STRONGEST)).limits().nodes(),
            timeUp));
  }

  private Advice advise(
      Position position,
      SearchLimits limits,
      UnaryOperator<List<RootMove>> choice,
      BooleanSupplier timeUp) {
    SearchResult found = think(position, limits, false, choice, MoveCode.NONE, timeUp);
    return new Advice(found.move(), Score.steps(found.score()), found.line(), found.depth());
  }

  /**
   * The best moves, the best first, each within so many nodes. There are fewer if no more are
   * legal.
   */
  public List<Advice> lines(Position position, int count, int nodes) {
    List<Advice> found =
        new ArrayList<>(
            List.of(
                advise(
                    position,
                    new SearchLimits(SearchLimits.MAX_DEPTH, nodes),
                    all -> all,
                    () -> false)));
    while (found.size() < Math.min(count, position.legalMoves().size())) {
      found.add(another(position, found, nodes, () -> false));
    }
    return found;
  }

  private Advice another(
      Position position, List<Advice> found, long nodes, BooleanSupplier timeUp) {
    List<Integer> taken = found.stream().map(advice -> MoveCode.of(advice.move())).toList();
    return advise(
        position,
        new SearchLimits(found.get(0).depth(), nodes),
        all -> RootMoves.keep(all, option -> !taken.contains(option.move())),
        timeUp);
  }

  /** Compares a legal move with the best one, both searched to the same depth. */
  public Verdict judge(Position before, Move played, BooleanSupplier timeUp) {
    requireLegal(before, played);
    SearchResult found = think(before, REVIEW, false, all -> all, MoveCode.of(played), timeUp);
    int playedScore = found.reviewedScore();
    int bestScore = Math.max(found.score(), playedScore);
    return new Verdict(
        playedScore == bestScore ? played : found.move(),
        Score.steps(bestScore),
        Score.steps(playedScore),
        Label.of(bestScore, playedScore),
        playedScore == bestScore ? found.reviewedLine() : found.line(),
        found.reviewedLine());
  }

  /**
   * Assesses a legal move for fair play. It is empty where a move proves nothing: the move was
   * forced, the mover had no wall left, or the game was decided.
   */
  public Optional<Assessment> assess(Position before, Move played) {
    requireLegal(before, played);
    return new MoveAssessor(this).assess(before, played);
  }

  /** Like {@link #assess}, with twelve times the nodes. */
  public Optional<Assessment> assessDeeply(Position before, Move played) {
    requireLegal(before, played);
    return new MoveAssessor(this).assessDeeply(before, played);
  }

  /** Whether {@link #assess} has something to say of a move in this position. */
  public boolean isRealChoice(Position position) {
    return new MoveAssessor(this).isRealChoice(position);
  }

  private static void requireLegal(Position before, Move played) {
    before
        .play(played)
        .orElseThrow(why -> new IllegalArgumentException(played + " is not legal: " + why));
  }

  SearchResult think(
      Position position,
      SearchLimits limits,
      boolean beginner,
      UnaryOperator<List<RootMove>> choice,
      int reviewed,
      BooleanSupplier timeUp) {
    if (position.winner().isPresent()) {
      throw new IllegalArgumentException("The game is over");
    }
    space.prepare(position, limits);
    List<RootMove> options = choice.apply(RootMoves.all(position, space.state));
    SearchBudget budget = new SearchBudget(limits.nodes(), timeUp);
    if (!beginner && RaceSolver.applies(position)) {
      return new IterativeDeepening(
              space, new RaceSolver(space, position), budget, options, reviewed)
          .run(1);
    }
    int seats = position.seatsInTurnOrder().size();
    boolean trained = !beginner && position.setup().equals(Setup.STANDARD);
    Search search =
        seats == 2
            ? new AlphaBetaSearch(space, trained ? network : new HeuristicEvaluation(), budget)
            : new BestReplySearch(space, seats, budget);
    return new IterativeDeepening(space, search, budget, options, reviewed).run(limits.depth());
  }
}
