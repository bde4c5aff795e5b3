package org.quoridor.engine;

/** A square of the largest board. File and rank count from 0, so {@code a1} is (0, 0). */
public record Square(int file, int rank) {
  /** The side of the largest board; smaller boards use its lower left corner. */
  public static final int MAX_SIZE = 9;

  public Square {
    if (file < 0 || file >= MAX_SIZE || rank < 0 || rank >= MAX_SIZE) {
      throw new IllegalArgumentException("No square at file " + file + ", rank " + rank);
    }
  }

  /** Reads clean notation such as {@code e2}. */
  public static Square of(String name) {
    if (name.length() != 2) {
      throw new IllegalArgumentException("No square is named " + name);
    }
    return new Square(name.charAt(0) - 'a', name.charAt(1) - '1');
  }

  static Square at(int index) {
    return new Square(index % MAX_SIZE, index / MAX_SIZE);
  }

  int index() {
    return rank * MAX_SIZE + file;
  }

  boolean within(int size) {
    return file < size && rank < size;
  }

  @Override
  public String toString() {
    return "" + (char) ('a' + file) + (rank + 1);
  }
}
