package org.quoridor.engine.coach;

import java.util.Comparator;
import java.util.List;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;
import org.quoridor.engine.puzzle.EndgameProofs;

/**
 * A position for two, and something to achieve in it with one move.
 *
 * @param steps the detour that the aim asks for; 0 if it asks for none
 */
public record Exercise(String id, Position position, Aim aim, int steps) {
  /** What a move must achieve. */
  public enum Aim {
    /** A step that leaves the shortest path. */
    NEAREST,
    /** A wall that lengthens the opponent's path by the steps. */
    DELAY,
    /** The same, without lengthening the mover's own. */
    DELAY_SAFELY,
    /** A wall as for DELAY if there is one, and otherwise a step as for NEAREST. */
    WALL_OR_STEP,
    /** A move after which the mover wins against any defence. */
    WIN
  }

  /** Its lesson's name is the start of its id. */
  public String lesson() {
    return id.substring(0, id.indexOf('-'));
  }

  /** Whether a legal move achieves the aim. */
  public boolean accepts(Move move, EndgameProofs proofs) {
    return switch (aim) {
      case NEAREST -> isNearest(move);
      case DELAY -> delays(move);
      case DELAY_SAFELY -> delays(move) && after(move).path() == before().path();
      case WALL_OR_STEP ->
          position.legalMoves().stream().anyMatch(this::delays) ? delays(move) : isNearest(move);
      case WIN -> proofs.forcedWin(position, move, position.turn()).isPresent();
    };
  }

  /** One move that achieves the aim: a step, or else the wall nearest to the opponent. */
  public Move solution(EndgameProofs proofs) {
    return position.legalMoves().stream()
        .sorted(Comparator.comparingDouble(this::distanceFromRival))
        .filter(move -> accepts(move, proofs))
        .findFirst()
        .orElseThrow();
  }

  /** If the aim is to win: the play after a legal move, up to either goal. */
  public List<Move> playAfter(Move move, EndgameProofs proofs) {
    if (aim != Aim.WIN) {
      return List.of();
    }

    return proofs
        .forcedWin(position, move, position.turn())
        .orElseGet(() -> proofs.refutation(position, move));
  }

  public Tally before() {
    return tally(position);
  }

  public Tally after(Move move) {
    return tally(position.play(move).orElseThrow());
  }

  private Tally tally(Position now) {
    return Tally.of(now, position.turn(), 1 - position.turn());
  }

  private double distanceFromRival(Move move) {
    Square rival = position.pawn(1 - position.turn()).orElseThrow();
    return move instanceof Wall wall
        ? Math.hypot(
            wall.corner().file() + 0.5 - rival.file(), wall.corner().rank() + 0.5 - rival.rank())
        : 0;
  }

  private boolean isNearest(Move move) {
    return move instanceof Move.Step
        && position.steps().stream()
            .allMatch(to -> after(new Move.Step(to)).path() >= after(move).path());
  }

  private boolean delays(Move move) {
    return after(move).rivalPath() - before().rivalPath() >= steps;
  }
}
