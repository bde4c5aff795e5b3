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
    return below(square) << square;
  }

  static long high(int square) {
    return (below(square) ^ 1) << (square - LOW_BITS);
  }

  /** 1 for a square of the low word and otherwise 0, without a branch to mispredict. */
  private static long below(int square) {
    return ((long) square - LOW_BITS) >>> (Long.SIZE - 1);
  }

  static boolean contains(long low, long high, int square) {
    return ((low & low(square)) | (high & high(square))) != 0;
  }
}
