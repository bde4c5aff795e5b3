package org.quoridor.matchmaking.tournament.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.quoridor.matchmaking.tournament.format.CheapestMatching.Pair;

/**
 * Searches for the pairings of several rounds at once, with no pair twice. A small field needs
 * that: six players who are paired a round at a time can be left as two triangles after three.
 *
 * <p>The search backtracks, and starts again in another order when it is stuck.
 */
final class RoundPlanner {
  /** A larger field always has a pairing, because a Swiss has at most 20 rounds. */
  static final int MAX_PLAYERS = Long.SIZE;

  private static final int ATTEMPTS = 20;
  private static final int STEPS_PER_ATTEMPT = 5000;

  /** For each place, a bit for each place that it may still meet. */
  private final long[] open;

  private final long[] openInFirstRound;
  private final long everyone;
  private final int rounds;
  private final List<Pair> plan = new ArrayList<>();
  private final Random random = new Random(0);
  private int stepsLeft;

  private RoundPlanner(int places, int rounds, Predicate<Pair> first, Predicate<Pair> later) {
    this.rounds = rounds;
    openInFirstRound = partners(places, first);
    open = partners(places, later);
    everyone = -1L >>> (Long.SIZE - places);
  }

  /**
   * The first round of a plan, if one is found. Places are as in {@link CheapestMatching}.
   *
   * @param first the pairs that the first round may have
   * @param later the pairs that the other rounds may have, which include those
   */
  static Optional<List<Pair>> firstRound(
      int players, int rounds, Predicate<Pair> first, Predicate<Pair> later) {
    int places = players + players % 2;
    RoundPlanner planner = new RoundPlanner(places, rounds, first, later);
    return planner.search()
        ? Optional.of(
            planner.plan.stream()
                .limit(places / 2)
                .sorted(Comparator.comparingInt(Pair::low))
                .toList())
        : Optional.empty();
  }

  private static long[] partners(int places, Predicate<Pair> allowed) {
    long[] partners = new long[places];
    for (int low = 0; low < places; low++) {
      for (int high = low + 1; high < places; high++) {
        if (allowed.test(new Pair(low, high))) {
          toggle(partners, low, high);
        }
      }
    }
    return partners;
  }

  private static void toggle(long[] partners, int one, int other) {
    partners[one] ^= 1L << other;
    partners[other] ^= 1L << one;
  }

  private boolean search() {
    if (Arrays.stream(open).anyMatch(partners -> Long.bitCount(partners) < rounds)) {
      return false;
    }
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      stepsLeft = STEPS_PER_ATTEMPT;
      if (fill(0, everyone)) {
        return true;
      }
      if (stepsLeft > 0) {
        // Every way has been tried.
        return false;
      }
    }
    return false;
  }

  /** Pairs the rest of this round, and all later rounds. */
  private boolean fill(int round, long unpaired) {
    if (unpaired == 0) {
      return round + 1 == rounds || fill(round + 1, everyone);
    }
    int place = withFewestChoices(round, unpaired);
    long choices = choices(place, round, unpaired);
    int from = random.nextInt(open.length);
    for (int i = 0; i < open.length && stepsLeft > 0; i++) {
      int partner = (from + i) % open.length;
      if ((choices & (1L << partner)) != 0) {
        stepsLeft--;
        toggle(open, place, partner);
        plan.add(new Pair(Math.min(place, partner), Math.max(place, partner)));
        if (fill(round, unpaired & ~(1L << place) & ~(1L << partner))) {
          return true;
        }
        plan.remove(plan.size() - 1);
        toggle(open, place, partner);
      }
    }
    return false;
  }

  private int withFewestChoices(int round, long unpaired) {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (long rest = unpaired; rest != 0; rest &= rest - 1) {
      int place = Long.numberOfTrailingZeros(rest);
      int count = Long.bitCount(choices(place, round, unpaired));
      if (count < fewest) {
        fewest = count;
        best = place;
      }
    }
    return best;
  }

  private long choices(int place, int round, long unpaired) {
    return (round == 0 ? openInFirstRound[place] : open[place]) & unpaired;
  }
}
