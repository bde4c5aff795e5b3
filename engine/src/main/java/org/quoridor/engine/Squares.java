package org.quoridor.engine;

/**
 * Sets of squares as two longs. Square {@code rank * 9 + file} is a bit of the low word for the
 * first seven ranks and of the high word for the last two, so no rank straddles the words.
 */
final class Squares {
  static final int RANK = Square.MAX_SIZE;
  static final int LOW_BITS = 7 * RANK;
  static final long LOW_MASK = (1L << LOW_BITS) - 1;

  /** The shift that carries a rank from one word to the other. */
  static final int CARRY = LOW_BITS - RANK;

  private Squares() {}

  static long low(int square) {
    return square < LOW_BITS ? 1L << square : 0;
  }

  static long high(int square) {
    return square < LOW_BITS ? 0 : 1L << (square - LOW_BITS);
  }

  static boolean contains(long low, long high, int square) {
    return ((low & low(square)) | (high & high(square))) != 0;
  }
}
