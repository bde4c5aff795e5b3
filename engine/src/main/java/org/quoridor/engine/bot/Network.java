package org.quoridor.engine.bot;

import org.quoridor.engine.Board;

/**
 * Evaluates a standard game with a small neural network: {@link Features}, one hidden layer, and an
 * output layer chosen by the walls in hand. Its output is added to the {@link HeuristicEvaluation}.
 */
final class Network implements Evaluation {
  static final int HIDDEN = 32;

  /** Buckets walls in hand as none, few, some or many. Each pair of buckets has its own output. */
  private static final int[] WALL_BUCKETS = {0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3};

  private static final int BUCKETS = 4;

  /** An output has a weight for each hidden unit, and then its bias. */
  static final int OUTPUT_SIZE = HIDDEN + 1;

  /** The weights are a row for each feature, and from here on one for each output. */
  static final int OUTPUTS_START = Features.COUNT * HIDDEN;

  static final int WEIGHTS = OUTPUTS_START + BUCKETS * BUCKETS * OUTPUT_SIZE;

  // Weights are quantised to bytes. These are the values that represent 1.0.
  static final int HIDDEN_ONE = 128;
  static final int OUTPUT_ONE = 32;

  /** Hidden units are summed four at a time, in the 16-bit lanes of a word. */
  private static final int LANES = 4;

  private static final int WORDS = HIDDEN / LANES;

  /**
   * Each lane is biased by half its range, so that a negative sum does not borrow from the next.
   */
  private static final int LANE_ZERO = 0x8000;

  private static final long WORD_ZERO = 0x8000_8000_8000_8000L;

  private final Features features = new Features();
  private final HeuristicEvaluation heuristic = new HeuristicEvaluation();
  private final long[] rows = new long[Features.COUNT * WORDS];
  private final byte[] weights;

  Network(byte[] weights) {
    this.weights = weights;
    for (int i = 0; i < OUTPUTS_START; i++) {
      rows[i / LANES] += (long) weights[i] << (i % LANES * Short.SIZE);
    }
  }

  /** The offset of the output layer for these numbers of walls in hand. */
  static int output(Board board, int mover, int other) {
    int pair =
        WALL_BUCKETS[board.wallsLeft(mover)] * BUCKETS + WALL_BUCKETS[board.wallsLeft(other)];
    return OUTPUTS_START + pair * OUTPUT_SIZE;
  }

  @Override
  public int lead(SearchState state, int mover, int other) {
    int count = features.collect(state, mover, other, false);
    int output = output(state.board(), mover, other);
    // Two passes of four words, because eight sums would not all stay in registers.
    int sum = halfLayer(count, 0, output) + halfLayer(count, WORDS / 2, output + HIDDEN / 2);
    long scaled = sum + (long) weights[output + HIDDEN] * HIDDEN_ONE * HIDDEN_ONE;
    int correction = (int) (scaled * Score.LOGIT / (HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE));
    return Score.estimate(heuristic.lead(state, mover, other) + correction);
  }

  private int halfLayer(int count, int firstWord, int output) {
    long first = WORD_ZERO;
    long second = WORD_ZERO;
    long third = WORD_ZERO;
    long fourth = WORD_ZERO;
    for (int i = 0; i < count; i++) {
      int row = features.found[i] * WORDS + firstWord;
      first += rows[row];
      second += rows[row + 1];
      third += rows[row + 2];
      fourth += rows[row + 3];
    }
    return activate(first, output)
        + activate(second, output + LANES)
        + activate(third, output + 2 * LANES)
        + activate(fourth, output + 3 * LANES);
  }

  /** Clips each of the word's units to between 0 and 1, squares it, and weighs it. */
  private int activate(long word, int output) {
    int sum = 0;
    for (int lane = 0; lane < LANES; lane++) {
      int unit = (int) (word >>> (lane * Short.SIZE) & 0xFFFF) - LANE_ZERO;
      int clipped = Math.max(0, Math.min(HIDDEN_ONE, unit));
      sum += clipped * clipped * weights[output + lane];
    }
    return sum;
  }
}
