package org.quoridor.matchmaking.tournament.format;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Pairs an arena's free players, each with someone near in rank who was not their last opponent.
 */
public final class ArenaPairing {
  /** Two who have just met wait this long for someone else, while other games are on. */
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private static final int REACH = 6;
  private static final double REPEAT = 1e7;

  /** With an odd number, whoever has waited least sits out. */
  private static final double PER_SECOND_WAITED = 100;

  private ArenaPairing() {}

  /** A free player, and how long they have been so. */
  public record Waiting(Contestant player, Duration waited) {}

  /** Takes the free players in order of rank. */
  public static List<Board> pair(List<Waiting> free, boolean gamesOn, Random random) {
    int count = free.size();
    CheapestMatching.Costs costs =
        (low, high) ->
            high == count
                ? PER_SECOND_WAITED * Math.min(free.get(low).waited().toSeconds(), 600)
                : (high - low) * (high - low)
                    + (repeat(free.get(low), free.get(high)) ? REPEAT : 0);
    List<Board> boards = new ArrayList<>();
    for (CheapestMatching.Pair pair : CheapestMatching.find(count, REACH, costs).orElseThrow()) {
      if (pair.high() < count) {
        Waiting one = free.get(pair.low());
        Waiting other = free.get(pair.high());
        if (!repeat(one, other) || !gamesOn || one.waited().compareTo(PATIENCE) >= 0) {
          boards.add(Board.seating(one.player(), other.player(), random));
        }
      }
    }
    return boards;
  }

  private static boolean repeat(Waiting one, Waiting other) {
    return one.player().lastMet(other.player()) || other.player().lastMet(one.player());
  }
}
