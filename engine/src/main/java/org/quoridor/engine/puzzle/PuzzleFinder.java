package org.quoridor.engine.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.bot.Advice;
import org.quoridor.engine.bot.Level;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;

/**
 * Finds puzzles in games. It counts nodes, so the result is the same on any machine. Not
 * thread-safe.
 */
public final class PuzzleFinder {
  /** The most work for the proofs of one position: a few tenths of a second. */
  private static final long NODES_PER_POSITION = 1_500_000;

  private static final int MAX_SOLVER_MOVES = 4;
  private static final Level SCOUT = new Level(4);
  private static final Level DEFENDER = new Level(5);

  private final WinProver prover = new WinProver();
  private final Thinker thinker;

  public PuzzleFinder(Thinker thinker) {
    this.thinker = thinker;
  }

  /** The positions of a game that have few enough walls in hand for a proof, in order. */
  public static List<Position> candidatesIn(Game game) {
    List<Position> candidates = new ArrayList<>();
    Position position = game.terms().start();
    if (position.setup().equals(Setup.STANDARD)) {
      for (Ply ply : game.plies()) {
        if (position.wallsLeft(0) + position.wallsLeft(1) <= WinProver.MAX_WALLS_IN_HAND) {
          candidates.add(position);
        }
        position = position.play(ply.move()).orElseThrow();
      }
    }
    return candidates;
  }

  /** Whether a quick search sees a win whose first moves would make so hard a puzzle. */
  public boolean looksAsHardAs(Position start, int rating) {
    Advice best = thinker.advise(start, SCOUT, () -> false);
    return best.score() > 0
        && IntStream.of(1, 3, 5)
            .anyMatch(
                plies ->
                    plies <= best.line().size()
                        && Difficulty.of(start, best.line().subList(0, plies)) >= rating);
  }

  /** The puzzle that starts at one of {@link #candidatesIn}, if there is one. */
  public Optional<Puzzle> find(Position start) {
    Optional<Move> next = onlyWinningMove(start, true);
    if (next.isEmpty()) {
      return Optional.empty();
    }
    List<Move> line = new ArrayList<>();
    int worthFinding = 0;
    Position position = start;
    while (next.isPresent()) {
      line.add(next.get());
      if (!Theme.ofMove(position, next.get()).isEmpty()) {
        worthFinding = line.size();
      }
      position = position.play(next.get()).orElseThrow();
      if (position.winner().isPresent() || line.size() > 2 * (MAX_SOLVER_MOVES - 1)) {
        break;
      }
      Move reply = thinker.advise(position, DEFENDER, () -> false).move();
      line.add(reply);
      position = position.play(reply).orElseThrow();
      next = onlyWinningMove(position, false);
    }
    List<Move> solution = line.subList(0, worthFinding);
    return Optional.of(new Puzzle(start, solution, Difficulty.of(start, solution)));
  }

  /** A move that is proved to win, if every other is proved to lose. A quick search proposes it. */
  private Optional<Move> onlyWinningMove(Position position, boolean mustBeWorthFinding) {
    List<Move> legal = position.legalMoves();
    Advice best = thinker.advise(position, SCOUT, () -> false);
    if (best.score() <= 0
        || (mustBeWorthFinding
            && (legal.size() < 2 || Theme.ofMove(position, best.move()).isEmpty()))
        || thinker
            .adviseAnother(position, List.of(best), () -> false)
            .filter(second -> second.score() > 0)
            .isPresent()) {
      return Optional.empty();
    }
    int seat = position.turn();
    prover.allow(NODES_PER_POSITION);
    boolean proved =
        prover.provesWin(position.play(best.move()).orElseThrow(), seat)
            && legal.stream()
                .filter(move -> !move.equals(best.move()))
                .allMatch(move -> prover.provesWin(position.play(move).orElseThrow(), 1 - seat));
    return proved ? Optional.of(best.move()) : Optional.empty();
  }
}
