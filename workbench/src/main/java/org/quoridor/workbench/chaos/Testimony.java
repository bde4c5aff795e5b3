package org.quoridor.workbench.chaos;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** All that the server told its clients during a run. */
public final class Testimony {
  /** A move that was acknowledged, with the number played before it. */
  record Acknowledged(String game, int ply, String move) {}

  /** An ending that was shown; the winner is {@code "null"} if there is none. */
  record Result(String game, String winner, String reason) {}

  final Set<Acknowledged> moves = ConcurrentHashMap.newKeySet();
  final Set<Result> results = ConcurrentHashMap.newKeySet();

  /** Answers that no fault excuses, such as a 500. */
  final Set<String> surprises = ConcurrentHashMap.newKeySet();

  public int moveCount() {
    return moves.size();
  }

  public int gameCount() {
    return results.size();
  }
}
