package org.quoridor.engine.puzzle;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.Square;
import org.quoridor.engine.Wall;

/**
 * A position of the standard game in which exactly one move wins, and every other loses.
 *
 * @param solution the solver's moves with the replies between. Each of the solver's is the only one
 *     that wins
 * @param rating an estimate of its difficulty, before anyone has tried it
 */
public record Puzzle(Position position, List<Move> solution, int rating) {
  private static final String SEPARATOR = " ; ";

  public Puzzle {
    solution = List.copyOf(solution);
  }

  /** Reads a line that {@link #toString} wrote. */
  public static Puzzle parse(String line) {
    String[] fields = line.split(SEPARATOR, -1);
    return of(fields[0], fields[1], Integer.parseInt(fields[2]));
  }

  /** From clean notation, with spaces between the moves. */
  public static Puzzle of(String position, String solution, int rating) {
    return new Puzzle(
        PositionNotation.parse(Setup.STANDARD, position).orElseThrow(),
        Stream.of(solution.split(" ")).map(move -> MoveNotation.parse(move).orElseThrow()).toList(),
        rating);
  }

  public String solutionText() {
    return solution.stream().map(Move::toString).collect(Collectors.joining(" "));
  }

  public Set<Theme> themes() {
    return Theme.ofSolution(position, solution);
  }

  /**
   * Puzzles share an id if one mirrors the other, from left to right or with the players exchanged.
   */
  public String id() {
    String canonical = Collections.min(List.of(image(false), image(true)));
    UUID digest = UUID.nameUUIDFromBytes(canonical.getBytes(StandardCharsets.UTF_8));
    return digest.toString().replace("-", "").substring(0, 12);
  }

  /** The position as the solver sees it from their own side. */
  private String image(boolean mirrored) {
    int solver = position.turn();
    int last = position.setup().size() - 1;
    BiFunction<Square, Integer, Square> seen =
        (at, edge) ->
            new Square(
                mirrored ? edge - at.file() : at.file(),
                solver == 1 ? edge - at.rank() : at.rank());
    return Stream.concat(
            position.walls().stream()
                .map(
                    wall ->
                        new Wall(seen.apply(wall.corner(), last - 1), wall.orientation())
                            .toString())
                .sorted(),
            Stream.of(solver, 1 - solver)
                .map(
                    seat ->
                        seen.apply(position.pawn(seat).orElseThrow(), last)
                            + ":"
                            + position.wallsLeft(seat)))
        .collect(Collectors.joining(" "));
  }

  /** The position, the solution and the rating, on one line. */
  @Override
  public String toString() {
    return String.join(SEPARATOR, position.toString(), solutionText(), String.valueOf(rating));
  }
}
