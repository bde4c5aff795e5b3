package org.quoridor.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.quoridor.engine.Wall.Orientation;

/** Walls, pawns, walls in hand and the seat to move. Immutable. Seats count from 0. */
public final class Position {
  private final Setup setup;
  private final Board board;

  Position(Setup setup, Board board) {
    this.setup = setup;
    this.board = board;
  }

  public static Position start(Setup setup) {
    return new Position(setup, new Board(setup));
  }

  public Setup setup() {
    return setup;
  }

  public int turn() {
    return board.turn;
  }

  /** Where the seat's pawn stands; empty once it has left the game. */
  public Optional<Square> pawn(int seat) {
    return hasLeft(seat) ? Optional.empty() : Optional.of(Square.at(board.pawns[seat]));
  }

  public boolean hasLeft(int seat) {
    return board.pawns[seat] == Board.GONE;
  }

  public int wallsLeft(int seat) {
    return board.wallsLeft[seat];
  }

  /** The walls on the board: horizontal ones first, each kind by rank and then by file. */
  public List<Wall> walls() {
    return wallsAt(board.maze.walls(true), board.maze.walls(false));
  }

  /** The length of the seat's shortest path, which pawns do not block; empty once it has left. */
  public OptionalInt distance(int seat) {
    return hasLeft(seat) ? OptionalInt.empty() : OptionalInt.of(board.distance(seat));
  }

  /** The seat whose pawn is on its goal, or is the last one left. */
  public OptionalInt winner() {
    int winner = board.winner();
    return winner == Board.NOBODY ? OptionalInt.empty() : OptionalInt.of(winner);
  }

  /** The squares that the mover's pawn can reach. */
  public List<Square> steps() {
    int[] targets = new int[Board.MAX_STEPS];
    int count = winner().isPresent() ? 0 : board.steps(targets);
    return Arrays.stream(targets, 0, count).sorted().mapToObj(Square::at).toList();
  }

  /** Steps, then walls. Empty when the game is won, and when the mover {@link #mustPass}. */
  public List<Move> legalMoves() {
    if (winner().isPresent()) {
      return List.of();
    }
    List<Move> moves = new ArrayList<>();
    steps().forEach(square -> moves.add(new Move.Step(square)));
    LegalWalls walls = new LegalWalls();
    walls.find(copyOfBoard());
    moves.addAll(wallsAt(walls.horizontal, walls.vertical));
    return List.copyOf(moves);
  }

  /** Whether the mover is boxed in, with no step and no wall to play. */
  public boolean mustPass() {
    return winner().isEmpty() && steps().isEmpty() && legalMoves().isEmpty();
  }

  /** The position after the mover plays the move, or why the rules forbid it. */
  public Checked<Position, Refusal> play(Move move) {
    if (winner().isPresent()) {
      return Checked.invalid(Refusal.GAME_OVER);
    }
    if (move instanceof Move.Step step) {
      return step(step.to());
    }
    if (move instanceof Wall wall) {
      return place(wall);
    }
    return mustPass()
        ? Checked.valid(afterTurn(next -> {}))
        : Checked.invalid(Refusal.ILLEGAL_STEP);
  }

  private Checked<Position, Refusal> step(Square to) {
    if (!to.within(setup.size())) {
      return Checked.invalid(Refusal.OFF_BOARD);
    }
    if (!steps().contains(to)) {
      return Checked.invalid(Refusal.ILLEGAL_STEP);
    }
    return Checked.valid(afterTurn(next -> next.pawns[next.turn] = to.index()));
  }

  private Checked<Position, Refusal> place(Wall wall) {
    Optional<Refusal> placementError = placementError(board.maze, setup.size(), wall);
    if (placementError.isPresent()) {
      return Checked.invalid(placementError.get());
    }
    Position placed =
        afterTurn(
            next -> {
              next.maze.toggle(wall.slot(), wall.horizontal());
              next.wallsLeft[next.turn]--;
            });
    if (placed.board.firstSealedIn() != Board.NOBODY) {
      return Checked.invalid(Refusal.WALL_BLOCKS_PATH);
    }
    return wallsLeft(turn()) == 0 ? Checked.invalid(Refusal.NO_WALLS_LEFT) : Checked.valid(placed);
  }

  /** Why the wall does not physically fit, if it does not. */
  static Optional<Refusal> placementError(Maze maze, int size, Wall wall) {
    if (!wall.within(size)) {
      return Optional.of(Refusal.OFF_BOARD);
    }
    long slot = 1L << wall.slot();
    if ((maze.overlapping(wall.horizontal()) & slot) != 0) {
      return Optional.of(Refusal.WALL_OVERLAPS);
    }
    if ((maze.walls(!wall.horizontal()) & slot) != 0) {
      return Optional.of(Refusal.WALL_CROSSES);
    }
    return Optional.empty();
  }

  /** The position after a seat leaves: its pawn goes, and its walls stay where they are. */
  public Position without(int seat) {
    if (hasLeft(seat) || winner().isPresent()) {
      throw new IllegalArgumentException("Seat " + seat + " is not playing");
    }
    Board next = copyOfBoard();
    next.pawns[seat] = Board.GONE;
    if (next.turn == seat) {
      next.nextTurn();
    }
    return new Position(setup, next);
  }

  /** The seats still in the game, in the order in which they will move. */
  public List<Integer> seatsInTurnOrder() {
    return IntStream.range(0, setup.players())
        .map(ahead -> (turn() + ahead) % setup.players())
        .filter(seat -> !hasLeft(seat))
        .boxed()
        .toList();
  }

  private Position afterTurn(Consumer<Board> change) {
    Board next = copyOfBoard();
    change.accept(next);
    next.nextTurn();
    return new Position(setup, next);
  }

  /** A mutable copy of the board, for a search. */
  public Board copyOfBoard() {
    return new Board(board);
  }

  private static List<Wall> wallsAt(long horizontal, long vertical) {
    List<Wall> walls = new ArrayList<>();
    for (Orientation orientation : Orientation.values()) {
      long slots = orientation == Orientation.HORIZONTAL ? horizontal : vertical;
      for (; slots != 0; slots &= slots - 1) {
        walls.add(Wall.at(Long.numberOfTrailingZeros(slots), orientation));
      }
    }
    return List.copyOf(walls);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Position that
        && setup.equals(that.setup)
        && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return Objects.hash(setup, toString());
  }

  /** The position in notation. */
  @Override
  public String toString() {
    return PositionNotation.print(this);
  }
}
