package org.quoridor.engine;

/** A wall, named by the square nearest {@code a1} of the four that it touches. */
public record Wall(Square corner, Orientation orientation) implements Move {
  /** Wall slots per rank of the largest board, so that one long holds every slot. */
  static final int SLOTS_PER_RANK = 8;

  /** A horizontal wall lies between two ranks, a vertical one between two files. */
  public enum Orientation {
    HORIZONTAL,
    VERTICAL
  }

  static Wall at(int slot, Orientation orientation) {
    return new Wall(new Square(slot % SLOTS_PER_RANK, slot / SLOTS_PER_RANK), orientation);
  }

  public boolean horizontal() {
    return orientation == Orientation.HORIZONTAL;
  }

  /** Whether the two meet: end to end, at a corner, or in a T. */
  public boolean touches(Wall other) {
    int files = Math.abs(corner.file() - other.corner.file());
    int ranks = Math.abs(corner.rank() - other.corner.rank());
    if (orientation != other.orientation) {
      return files <= 1 && ranks <= 1;
    }
    return horizontal() ? ranks == 0 && files == 2 : files == 0 && ranks == 2;
  }

  int slot() {
    return corner.rank() * SLOTS_PER_RANK + corner.file();
  }

  boolean within(int size) {
    return corner.within(size - 1);
  }

  @Override
  public String toString() {
    return corner + (horizontal() ? "h" : "v");
  }
}
