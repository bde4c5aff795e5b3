package org.quoridor.engine.puzzle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Advice;
import org.quoridor.engine.bot.Label;
import org.quoridor.engine.bot.Verdict;

/**
 * Settles moves in endgames with at most two walls in hand, where a search can be wrong. Not
 * thread-safe.
 */
public final class EndgameProofs {
  /** As many as a puzzle's proofs had together, so that each of those succeeds again. */
  private static final long NODES_TO_REFUTE = 1_500_000;

  private static final long NODES_TO_CHECK = 200_000;

  private final WinProver prover = new WinProver();

  private static boolean applies(Position position) {
    return position.setup().players() == 2
        && position.wallsLeft(0) + position.wallsLeft(1) <= WinProver.MAX_WALLS_IN_HAND;
  }

  /** The opponent's forced win after the move, up to their goal; empty if none is proved. */
  public List<Move> refutation(Position before, Move move) {
    return forcedWin(before, move, 1 - before.turn()).orElse(List.of());
  }

  /** The play after the move, up to the seat's goal, if the seat is proved to win. */
  public Optional<List<Move>> forcedWin(Position before, Move move, int seat) {
    return winAfter(before, move, seat, NODES_TO_REFUTE);
  }

  /** A search's lines, the best first, with proved scores, and with a win that it missed. */
  public static List<Advice> correct(
      Position position, List<Advice> found, BooleanSupplier timeUp) {
    return applies(position) ? new EndgameProofs().correctLines(position, found, timeUp) : found;
  }

  /** A search's verdict, unless the move is proved to keep a win or to throw one away. */
  public static Verdict correct(
      Position before, Move played, Verdict found, BooleanSupplier timeUp) {
    return applies(before)
        ? new EndgameProofs().correctVerdict(before, played, found, timeUp)
        : found;
  }

  private List<Advice> correctLines(Position position, List<Advice> found, BooleanSupplier timeUp) {
    List<Advice> lines = new ArrayList<>(found.stream().map(it -> settle(position, it)).toList());
    if (lines.stream().noneMatch(it -> it.score() >= Advice.DECIDED)) {
      position.legalMoves().stream()
          .takeWhile(move -> !timeUp.getAsBoolean())
          .flatMap(move -> proved(position, move, position.turn()).stream())
          .findFirst()
          .ifPresent(lines::add);
    }
    return lines.stream()
        .sorted(Comparator.comparingDouble(Advice::score).reversed())
        .limit(found.size())
        .toList();
  }

  private Verdict correctVerdict(
      Position before, Move played, Verdict found, BooleanSupplier timeUp) {
    Advice own = settle(before, new Advice(played, found.playedScore(), found.playedLine(), 0));
    if (own.score() >= Advice.DECIDED) {
      return new Verdict(played, own.score(), own.score(), Label.BEST, own.line(), own.line());
    }
    Advice best =
        correctLines(
                before,
                List.of(new Advice(found.best(), found.bestScore(), found.bestLine(), 0)),
                timeUp)
            .get(0);
    return own.score() <= -Advice.DECIDED && best.score() >= Advice.DECIDED
        ? new Verdict(
            best.move(), best.score(), own.score(), Label.BLUNDER, best.line(), own.line())
        : found;
  }

  private Advice settle(Position position, Advice advice) {
    return proved(position, advice.move(), 1 - position.turn())
        .or(() -> proved(position, advice.move(), position.turn()))
        .orElse(advice);
  }

  private Optional<Advice> proved(Position position, Move move, int winner) {
    return winAfter(position, move, winner, NODES_TO_CHECK)
        .map(
            rest ->
                new Advice(
                    move,
                    winner == position.turn() ? Advice.DECIDED : -Advice.DECIDED,
                    Stream.concat(Stream.of(move), rest.stream()).toList(),
                    rest.size() + 1));
  }

  private Optional<List<Move>> winAfter(Position before, Move move, int winner, long nodes) {
    prover.allow(nodes);
    if (!prover.provesWin(before.play(move).orElseThrow(), winner)) {
      return Optional.empty();
    }
    prover.allow(nodes);
    return Optional.of(prover.line());
  }
}
