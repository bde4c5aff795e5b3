package org.quoridor.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The rules in the slowest and plainest way, sharing no logic with the bitboards. */
public final class NaiveRules {
  private static final int[][] DIRECTIONS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

  private final Position position;
  private final int size;

  public NaiveRules(Position position) {
    this.position = position;
    this.size = position.setup().size();
  }

  Set<String> legalMoves() {
    Set<String> moves = new TreeSet<>();
    List<Wall> walls = position.walls();
    Square from = position.pawn(position.turn()).orElseThrow();
    for (int[] direction : DIRECTIONS) {
      Square next = neighbour(walls, from, direction[0], direction[1]);
      if (next == null) {
        continue;
      }
      Square behind = neighbour(walls, next, direction[0], direction[1]);
      if (isFree(next)) {
        moves.add(next.toString());
      } else if (isFree(behind)) {
        moves.add(behind.toString());
      } else {
        for (int sign : new int[] {1, -1}) {
          Square side = neighbour(walls, next, sign * direction[1], sign * direction[0]);
          if (isFree(side)) {
            moves.add(side.toString());
          }
        }
      }
    }
    for (int i = 0; i < (size - 1) * (size - 1); i++) {
      for (Wall.Orientation orientation : Wall.Orientation.values()) {
        Wall wall = new Wall(new Square(i % (size - 1), i / (size - 1)), orientation);
        if (position.wallsLeft(position.turn()) > 0 && allowed(walls, wall)) {
          moves.add(wall.toString());
        }
      }
    }
    return moves;
  }

  private boolean allowed(List<Wall> walls, Wall wall) {
    for (Wall other : walls) {
      int files = Math.abs(other.corner().file() - wall.corner().file());
      int ranks = Math.abs(other.corner().rank() - wall.corner().rank());
      boolean inLine = wall.horizontal() ? ranks == 0 && files == 1 : files == 0 && ranks == 1;
      if (files + ranks == 0 || (inLine && other.orientation() == wall.orientation())) {
        return false;
      }
    }
    List<Wall> more = new ArrayList<>(walls);
    more.add(wall);
    return position.seatsInTurnOrder().stream().allMatch(seat -> distance(more, seat) >= 0);
  }

  public int distance(List<Wall> walls, int seat) {
    Square start = position.pawn(seat).orElseThrow();
    Map<Square, Integer> seen = new HashMap<>(Map.of(start, 0));
    ArrayDeque<Square> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      Square square = queue.remove();
      if (position.setup().goals().get(seat).contains(square, size)) {
        return seen.get(square);
      }
      for (int[] direction : DIRECTIONS) {
        Square next = neighbour(walls, square, direction[0], direction[1]);
        if (next != null && seen.putIfAbsent(next, seen.get(square) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return -1;
  }

  private boolean isFree(Square square) {
    return square != null
        && position.seatsInTurnOrder().stream()
            .noneMatch(seat -> position.pawn(seat).orElseThrow().equals(square));
  }

  private Square neighbour(List<Wall> walls, Square from, int right, int up) {
    int file = from.file() + right;
    int rank = from.rank() + up;
    if (file < 0 || rank < 0 || file >= size || rank >= size) {
      return null;
    }
    for (Wall wall : walls) {
      int files = Math.min(file, from.file()) - wall.corner().file();
      int ranks = Math.min(rank, from.rank()) - wall.corner().rank();
      boolean blocks =
          wall.horizontal()
              ? up != 0 && ranks == 0 && (files == 0 || files == 1)
              : right != 0 && files == 0 && (ranks == 0 || ranks == 1);
      if (blocks) {
        return null;
      }
    }
    return new Square(file, rank);
  }
}
