package org.quoridor.engine.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.Position;
import org.quoridor.engine.Wall;
import org.quoridor.engine.coach.Explanation.Kind;
import org.quoridor.engine.coach.Explanation.Line;

/**
 * Explains a mistake by counting steps and walls along the lines of its review. It searches
 * nothing.
 */
public final class Coach {
  /** A person cannot follow a longer line. */
  public static final int MAX_PLIES = 14;

  /** A reply that gains more than a plain step does. */
  private static final int CLEAR_GAIN = 2;

  private static final int LAST_WALLS = 2;

  private final Position position;
  private final int seat;
  private final int rival;
  private final Tally before;
  private final List<Move> played;
  private final List<Move> best;

  private Coach(Position position, List<Move> played, List<Move> best) {
    this.position = position;
    this.played = legalPart(position, played);
    this.best = legalPart(position, best);
    seat = position.turn();
    rival =
        position.seatsInTurnOrder().stream()
            .skip(1)
            .min(Comparator.comparingInt(other -> position.distance(other).orElseThrow()))
            .orElseThrow();
    before = Tally.of(position, seat, rival);
  }

  /**
   * Each line starts with its own move, which must be legal. The rival is the opponent nearest to
   * their goal.
   */
  public static Explanation explain(Position position, List<Move> playedLine, List<Move> bestLine) {
    Coach coach = new Coach(position, playedLine, bestLine);
    return coach
        .ofWin()
        .or(coach::ofLoss)
        .or(coach::ofWall)
        .or(coach::ofReply)
        .or(coach::ofStep)
        .or(coach::ofLines)
        .orElseGet(() -> coach.because(Kind.ENGINE_LINE, null, MAX_PLIES));
  }

  /** A search's line leaves out forced passes, and cannot be followed beyond one. */
  private static List<Move> legalPart(Position start, List<Move> line) {
    Position position = start;
    int plies = 0;
    while (plies < line.size()
        && position.play(line.get(plies)).fold(next -> true, refusal -> false)) {
      position = position.play(line.get(plies++)).orElseThrow();
    }
    return line.subList(0, plies);
  }

  private Optional<Explanation> ofWin() {
    boolean missed =
        line(best, MAX_PLIES).after().path() == 0
            && line(played, MAX_PLIES).after().path() > 0
            && played.size() >= best.size();
    return missed
        ? Optional.of(because(Kind.MISSED_WIN, Tip.COUNT_PATHS, best.size()))
        : Optional.empty();
  }

  private Optional<Explanation> ofLoss() {
    boolean lost =
        line(played, MAX_PLIES).after().rivalPath() == 0
            && line(best, MAX_PLIES).after().rivalPath() > 0
            && best.size() >= played.size();
    return lost
        ? Optional.of(because(Kind.LOST_RACE, Tip.COUNT_PATHS, played.size()))
        : Optional.empty();
  }

  private Optional<Explanation> ofWall() {
    if (!(played.get(0) instanceof Wall)) {
      return Optional.empty();
    }
    Tally after = line(played, 1).after();
    int missed = missedSteps(1);
    if (after.path() > before.path() && missed > 0) {
      return atOnce(Kind.SELF_BLOCK, Tip.STAY_OPEN);
    }
    if (best.get(0) instanceof Wall better) {
      return missed > 0 ? atOnce(Kind.WEAK_WALL, tipFor(better)) : Optional.empty();
    }
    boolean oneOfLast = after.walls() <= LAST_WALLS;
    if (missed >= 0) {
      boolean early =
          2 * before.walls() > position.setup().wallsEach()
              && 2 * before.rivalPath() > position.setup().size();
      return atOnce(
          Kind.WASTED_WALL,
          oneOfLast ? Tip.KEEP_LAST_WALLS : early ? Tip.WAIT_WITH_WALLS : Tip.COUNT_PATHS);
    }
    return oneOfLast && after.wallLead() < 0
        ? atOnce(Kind.LAST_WALLS, Tip.KEEP_LAST_WALLS)
        : Optional.empty();
  }

  private Optional<Explanation> ofStep() {
    if (played.get(0) instanceof Wall || missedSteps(1) <= 0) {
      return Optional.empty();
    }
    return best.get(0) instanceof Wall better
        ? atOnce(Kind.MISSED_WALL, tipFor(better))
        : atOnce(Kind.LONGER_WAY, Tip.COUNT_PATHS);
  }

  private Optional<Explanation> ofReply() {
    boolean punished =
        position.seatsInTurnOrder().size() == 2
            && Math.min(played.size(), best.size()) >= 2
            && line(played, 1).after().lead() - line(played, 2).after().lead() >= CLEAR_GAIN
            && clearlyWorseAfter(2);
    return punished ? Optional.of(because(Kind.PUNISHED, null, 2)) : Optional.empty();
  }

  /**
   * The lines are compared where the search judged them, at their end, and shown from where the
   * difference begins to last.
   */
  private Optional<Explanation> ofLines() {
    Optional<Explanation> shortest = Optional.empty();
    for (int plies = Math.min(MAX_PLIES, Math.min(played.size(), best.size()));
        plies > 1 && clearlyWorseAfter(plies);
        plies--) {
      shortest = Optional.of(because(Kind.LATER, null, plies));
    }
    return shortest;
  }

  /**
   * Whether the best line is ahead in steps and walls together, with a wall counted as one step.
   */
  private boolean clearlyWorseAfter(int plies) {
    int steps = missedSteps(plies);
    int walls = line(best, plies).after().wallLead() - line(played, plies).after().wallLead();
    return steps + walls > 0;
  }

  /** How many steps more the best line leads by. */
  private int missedSteps(int plies) {
    return line(best, plies).after().lead() - line(played, plies).after().lead();
  }

  private Tip tipFor(Wall better) {
    return position.walls().stream().anyMatch(better::touches) ? Tip.PAIR_WALLS : Tip.COUNT_PATHS;
  }

  private Optional<Explanation> atOnce(Kind kind, Tip tip) {
    return Optional.of(because(kind, tip, 1));
  }

  private Explanation because(Kind kind, @Nullable Tip tip, int plies) {
    return new Explanation(kind, tip, rival, before, line(played, plies), line(best, plies));
  }

  private Line line(List<Move> moves, int plies) {
    List<Move> shown = moves.subList(0, Math.min(plies, moves.size()));
    Position after = position;
    for (Move move : shown) {
      after = after.play(move).orElseThrow();
    }
    return new Line(shown, Tally.of(after, seat, rival));
  }
}
