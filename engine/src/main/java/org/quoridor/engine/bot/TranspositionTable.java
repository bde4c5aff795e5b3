package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.MoveCode;

/**
 * The transposition table. An entry is one word: from the lowest bit, 16 for the score, 8 for the
 * move, 6 for the depth, 2 for the kind of bound, and the top 32 of the position's key.
 */
final class TranspositionTable {
  static final long MISSING = 0;

  /** 8 MB: room for the inner nodes of the longest search. */
  private static final int MAX_ENTRIES = 1 << 20;

  private static final long AT_LEAST = 1L << 30;
  private static final long AT_MOST = 1L << 31;
  private static final long KEY_BITS = -1L << 32;

  private long[] entries = new long[1];
  private int mask;

  /** Clears only as many entries as the search can use, so that a short search starts quickly. */
  void clearFor(long nodes) {
    int size = Integer.highestOneBit((int) Math.min(nodes, MAX_ENTRIES));
    mask = size - 1;
    if (entries.length < size) {
      entries = new long[size];
    }
    Arrays.fill(entries, 0, size, MISSING);
  }

  long find(long key) {
    long entry = entries[(int) key & mask];
    return ((entry ^ key) & KEY_BITS) == 0 ? entry : MISSING;
  }

  /** Keeps the result of a search at {@code ply} with the window from alpha to beta. */
  void store(long key, int move, int depth, int ply, int score, int alpha, int beta) {
    long bounds = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
    // A forced win is stored relative to this position, which may recur at another ply.
    int kept = Score.isForced(score) ? score + Integer.signum(score) * ply : score;
    entries[(int) key & mask] =
        (key & KEY_BITS) | bounds | (long) depth << 24 | (long) move << 16 | (kept & 0xFFFF);
  }

  static int move(long entry) {
    return entry == MISSING ? MoveCode.NONE : (int) (entry >>> 16) & 0xFF;
  }

  static int score(long entry, int ply) {
    int kept = (short) entry;
    return Score.isForced(kept) ? kept - Integer.signum(kept) * ply : kept;
  }

  /** Whether the entry is deep enough, and tight enough, to answer a null-window search. */
  static boolean allowsCutoff(long entry, int depth, int ply, int beta) {
    return (entry >>> 24 & 0x3F) >= depth
        && (entry & (score(entry, ply) >= beta ? AT_LEAST : AT_MOST)) != 0;
  }
}
