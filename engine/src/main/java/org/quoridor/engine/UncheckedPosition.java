package org.quoridor.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A parsed position that has not yet been checked against the rules. */
record UncheckedPosition(
    Setup setup,
    List<Wall> walls,
    List<Optional<Square>> pawns,
    List<Integer> wallsLeft,
    int turn) {

  Checked<Position, NotationError> toPosition() {
    Board board = new Board(setup);
    return countsFault()
        .or(() -> placeWalls(board))
        .or(() -> placePawns(board))
        .or(this::supplyFault)
        .or(() -> pathFault(board))
        .map(NotationError::<Position>impossible)
        .orElseGet(() -> Checked.valid(new Position(setup, board)));
  }

  private Optional<String> countsFault() {
    int players = setup.players();
    if (pawns.size() != players || wallsLeft.size() != players) {
      return Optional.of(
          "The position has %d pawns and %d wall counts, but the game is for %d players."
              .formatted(pawns.size(), wallsLeft.size(), players));
    }
    if (turn < 0 || turn >= players) {
      return Optional.of("The player to move must be from 1 to " + players + ".");
    }
    if (players == 2 && pawns.contains(Optional.empty())) {
      return Optional.of("Pawns leave the board only in a game of three or four players.");
    }
    if (pawns.get(turn).isEmpty()) {
      return Optional.of("Player " + (turn + 1) + " is to move, but has left the game.");
    }
    return Optional.empty();
  }

  private Optional<String> placeWalls(Board board) {
    for (Wall wall : walls) {
      Optional<Refusal> placementError = Position.placementError(board.maze, setup.size(), wall);
      if (placementError.isPresent()) {
        String fault =
            switch (placementError.get()) {
              case WALL_OVERLAPS -> "overlaps another";
              case WALL_CROSSES -> "crosses another";
              default -> "is off the board";
            };
        return Optional.of("The wall " + wall + " " + fault + ".");
      }
      board.maze.toggle(wall.slot(), wall.horizontal());
    }
    return Optional.empty();
  }

  private Optional<String> placePawns(Board board) {
    Set<Square> taken = new HashSet<>();
    for (int seat = 0; seat < pawns.size(); seat++) {
      Optional<Square> pawn = pawns.get(seat);
      if (pawn.isPresent() && !pawn.get().within(setup.size())) {
        return Optional.of("The pawn on " + pawn.get() + " is off the board.");
      }
      if (pawn.isPresent() && !taken.add(pawn.get())) {
        return Optional.of("Two pawns stand on " + pawn.get() + ".");
      }
      board.pawns[seat] = pawn.map(Square::index).orElse(Board.GONE);
      board.wallsLeft[seat] = wallsLeft.get(seat);
    }
    board.turn = turn;
    return Optional.empty();
  }

  private Optional<String> supplyFault() {
    if (wallsLeft.stream().anyMatch(left -> left > setup.wallsEach())) {
      return Optional.of("No player has more than " + setup.wallsEach() + " walls in this game.");
    }

    return Optional.empty();
  }

  private Optional<String> pathFault(Board board) {
    int sealedIn = board.firstSealedIn();
    if (sealedIn != Board.NOBODY) {
      return Optional.of("Player " + (sealedIn + 1) + " has no path to their goal.");
    }
    if (IntStream.range(0, pawns.size()).filter(board::onGoal).count() > 1) {
      return Optional.of("Two pawns are on their goals, but the first to arrive ends the game.");
    }
    return Optional.empty();
  }
}
