package org.quoridor.engine;

import static org.quoridor.engine.Squares.CARRY;
import static org.quoridor.engine.Squares.LOW_MASK;
import static org.quoridor.engine.Squares.RANK;
import static org.quoridor.engine.Squares.high;
import static org.quoridor.engine.Squares.low;

/** The walls on a board and the passages that they leave, as mutable bitboards. */
final class Maze {
  static final int NO_PATH = -1;

  private static final long FIRST_FILE = 0x0101010101010101L;
  private static final long EIGHTH_FILE = FIRST_FILE << 7;
  private static final long FIRST_RANK = 0xFFL;

  private final long slots;
  private final long lastFile;
  private final long lastRank;

  private long horizontal;
  private long vertical;

  // The squares from which a pawn can step one rank up, and one file to the right.
  private long upLow;
  private long upHigh;
  private long rightLow;
  private long rightHigh;

  Maze(int size) {
    long allSlots = 0;
    for (int rank = 0; rank < size; rank++) {
      for (int file = 0; file < size; file++) {
        int square = rank * RANK + file;
        if (rank < size - 1) {
          upLow |= low(square);
          upHigh |= high(square);
        }
        if (file < size - 1) {
          rightLow |= low(square);
          rightHigh |= high(square);
        }
        if (rank < size - 1 && file < size - 1) {
          allSlots |= 1L << (rank * Wall.SLOTS_PER_RANK + file);
        }
      }
    }
    slots = allSlots;
    lastFile = FIRST_FILE << (size - 2);
    lastRank = FIRST_RANK << ((size - 2) * Wall.SLOTS_PER_RANK);
  }

  Maze(Maze other) {
    slots = other.slots;
    lastFile = other.lastFile;
    lastRank = other.lastRank;
    horizontal = other.horizontal;
    vertical = other.vertical;
    upLow = other.upLow;
    upHigh = other.upHigh;
    rightLow = other.rightLow;
    rightHigh = other.rightHigh;
  }

  long walls(boolean isHorizontal) {
    return isHorizontal ? horizontal : vertical;
  }

  /** Places a wall in a free slot, or takes back the wall that stands there. */
  void toggle(int slot, boolean isHorizontal) {
    int corner = slot + slot / Wall.SLOTS_PER_RANK;
    if (isHorizontal) {
      horizontal ^= 1L << slot;
      upLow ^= low(corner) | low(corner + 1);
      upHigh ^= high(corner) | high(corner + 1);
    } else {
      vertical ^= 1L << slot;
      rightLow ^= low(corner) | low(corner + RANK);
      rightHigh ^= high(corner) | high(corner + RANK);
    }
  }

  /** The slots where a wall would share a square's edge with one of its own orientation. */
  long overlapping(boolean isHorizontal) {
    return isHorizontal
        ? horizontal | shiftRight(horizontal) | shiftLeft(horizontal)
        : vertical | shiftUp(vertical) | shiftDown(vertical);
  }

  /** The slots where a wall neither overlaps nor crosses another. */
  long free(boolean isHorizontal) {
    return slots & ~overlapping(isHorizontal) & ~walls(!isHorizontal);
  }

  /**
   * The slots where a wall would meet other walls or the edge at two of its three points. No other
   * wall can close a region, so only these need a path check.
   */
  long closing(boolean isHorizontal) {
    return meetingTwice(points(), true, isHorizontal);
  }

  /** The points between four squares that walls cover. A slot's bit is that of its middle point. */
  long points() {
    return overlapping(true) | overlapping(false);
  }

  /** The middle points of the walls that reach the edge. */
  long pointsAtEdge() {
    return (horizontal & (FIRST_FILE | lastFile)) | (vertical & (FIRST_RANK | lastRank));
  }

  /** The given points and all that walls join to them. */
  long joinedTo(long seeds) {
    long joined = seeds;
    long before;
    do {
      before = joined;
      long across = horizontal & (joined | shiftLeft(joined) | shiftRight(joined));
      long along = vertical & (joined | shiftUp(joined) | shiftDown(joined));
      joined |= across | shiftLeft(across) | shiftRight(across);
      joined |= along | shiftUp(along) | shiftDown(along);
    } while (joined != before);
    return joined;
  }

  /** The slots where two of a wall's three points would be among these, or on the edge. */
  long meetingTwice(long points, boolean orEdge, boolean isHorizontal) {
    long first = isHorizontal ? shiftRight(points) : shiftUp(points);
    long last = isHorizontal ? shiftLeft(points) : shiftDown(points);
    if (orEdge) {
      first |= isHorizontal ? FIRST_FILE : FIRST_RANK;
      last |= isHorizontal ? lastFile : lastRank;
    }
    return (first & points) | (first & last) | (points & last);
  }

  /** The slots where a wall would meet another wall at one of its three points. */
  long touching(boolean isHorizontal) {
    long middle = points();
    return isHorizontal
        ? middle | shiftRight(middle) | shiftLeft(middle)
        : middle | shiftUp(middle) | shiftDown(middle);
  }

  /** Whether a pawn can step from the square by the offset: one rank or one file, either way. */
  boolean open(int square, int offset) {
    int lower = Math.min(square, square + offset);
    if (lower < 0) {
      return false;
    }
    return Math.abs(offset) == RANK
        ? Squares.contains(upLow, upHigh, lower)
        : Squares.contains(rightLow, rightHigh, lower);
  }

  /** The steps from a square to the nearest of the goal squares by flood fill, or NO_PATH. */
  int distance(int from, long goalLow, long goalHigh) {
    long low = low(from);
    long high = high(from);
    int steps = 0;
    while (((low & goalLow) | (high & goalHigh)) == 0) {
      long nextLow = spreadLow(low, high);
      long nextHigh = spreadHigh(low, high);
      if (((nextLow ^ low) | (nextHigh ^ high)) == 0) {
        return NO_PATH;
      }
      low = nextLow;
      high = nextHigh;
      steps++;
    }
    return steps;
  }

  /**
   * Flood-fills to the goal and back, to find the squares of every shortest path.
   *
   * @param waves room for the squares reached after each step, two words for each
   * @return false, with the route unchanged, if there is no path
   */
  boolean trace(int from, long goalLow, long goalHigh, long[] waves, Route route) {
    long low = low(from);
    long high = high(from);
    int steps = 0;
    while (((low & goalLow) | (high & goalHigh)) == 0) {
      waves[2 * steps] = low;
      waves[2 * steps + 1] = high;
      long nextLow = spreadLow(low, high);
      long nextHigh = spreadHigh(low, high);
      if (((nextLow ^ low) | (nextHigh ^ high)) == 0) {
        return false;
      }
      low = nextLow;
      high = nextHigh;
      steps++;
    }
    route.length = steps;
    low &= goalLow;
    high &= goalHigh;
    long pathLow = low;
    long pathHigh = high;
    while (--steps >= 0) {
      long nearerLow = spreadLow(low, high) & waves[2 * steps];
      high = spreadHigh(low, high) & waves[2 * steps + 1];
      low = nearerLow;
      pathLow |= low;
      pathHigh |= high;
    }
    describe(pathLow, pathHigh, route);
    return true;
  }

  // Adjacent squares differ by one in distance, so any passage between two squares of a route is
  // on a shortest path.
  private void describe(long low, long high, Route route) {
    route.low = low;
    route.high = high;
    long rising = low & ((low >>> RANK) | (high << CARRY)) & upLow;
    long risingHigh = high & (high >>> RANK) & upHigh;
    route.horizontalCuts = slotsAt(rising | (rising >>> 1), risingHigh | (risingHigh >>> 1));
    long across = low & (low >>> 1) & rightLow;
    long acrossHigh = high & (high >>> 1) & rightHigh;
    route.verticalCuts =
        slotsAt(
            across | (across >>> RANK) | (acrossHigh << CARRY), acrossHigh | (acrossHigh >>> RANK));
  }

  /** Converts a set of squares (9 bits a rank) to a set of slots (8 bits a rank). */
  private static long slotsAt(long low, long high) {
    long slots = high << (7 * Wall.SLOTS_PER_RANK);
    for (int rank = 0; rank < 7; rank++) {
      slots |= (low >>> rank) & (FIRST_RANK << (rank * Wall.SLOTS_PER_RANK));
    }
    return slots;
  }

  /** The low word of the squares within one step of the given ones. */
  private long spreadLow(long low, long high) {
    return (low | ((low & upLow) << RANK & LOW_MASK))
        | (((low >>> RANK) | (high << CARRY)) & upLow)
        | (((low & rightLow) << 1) | ((low >>> 1) & rightLow));
  }

  private long spreadHigh(long low, long high) {
    return (high | ((low & upLow) >>> CARRY))
        | (((high & upHigh) << RANK) | ((high >>> RANK) & upHigh))
        | (((high & rightHigh) << 1) | ((high >>> 1) & rightHigh));
  }

  private static long shiftRight(long slots) {
    return (slots << 1) & ~FIRST_FILE;
  }

  private static long shiftLeft(long slots) {
    return (slots >>> 1) & ~EIGHTH_FILE;
  }

  private static long shiftUp(long slots) {
    return slots << Wall.SLOTS_PER_RANK;
  }

  private static long shiftDown(long slots) {
    return slots >>> Wall.SLOTS_PER_RANK;
  }
}
