package org.quoridor.engine.bot;

import java.util.Arrays;
import org.quoridor.engine.MoveCode;

/** Which moves have refuted others in this search: in general, and after a given move. */
final class History {
  /** Each tally tends to this bound, so that recent results outweigh old ones. */
  static final int LIMIT = 8192;

  private static final int SEATS = 4;

  private final short[] bySeat = new short[SEATS * MoveCode.COUNT];
  private final short[] asReply = new short[MoveCode.COUNT * MoveCode.COUNT];
  private final short[] asFollowUp = new short[MoveCode.COUNT * MoveCode.COUNT];

  void clear() {
    Arrays.fill(bySeat, (short) 0);
    Arrays.fill(asReply, (short) 0);
    Arrays.fill(asFollowUp, (short) 0);
  }

  /** The move's record, within three times {@link #LIMIT} either way. */
  int merit(Walk walk, int move) {
    return bySeat[walk.board().turn() * MoveCode.COUNT + move]
        + asReply[walk.earlierMove(1) * MoveCode.COUNT + move]
        + asFollowUp[walk.earlierMove(2) * MoveCode.COUNT + move];
  }

  void credit(Walk walk, int move, int amount) {
    add(bySeat, walk.board().turn() * MoveCode.COUNT + move, amount);
    add(asReply, walk.earlierMove(1) * MoveCode.COUNT + move, amount);
    add(asFollowUp, walk.earlierMove(2) * MoveCode.COUNT + move, amount);
  }

  private static void add(short[] tallies, int index, int amount) {
    tallies[index] = (short) (tallies[index] + amount - tallies[index] * Math.abs(amount) / LIMIT);
  }
}
