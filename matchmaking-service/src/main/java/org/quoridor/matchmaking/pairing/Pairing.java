package org.quoridor.matchmaking.pairing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** Decides who in a pool plays whom. Pure: the same seekers always give the same games. */
public final class Pairing {
  /** Rating points added to the gap between last opponents, so that a new opponent is preferred. */
  private static final int REMATCH_PENALTY = 50;

  /** The same after an aborted game: more than any gap. */
  private static final int ABORT_PENALTY = 10_000;

  private static final Comparator<Seeker> LONGEST_WAIT =
      Comparator.comparing(Seeker::waited).reversed().thenComparing(Seeker::ticket);

  private final NavigableSet<Seeker> waiting =
      new TreeSet<>(Comparator.comparingInt(Seeker::rating).thenComparing(LONGEST_WAIT));
  private final List<List<Seeker>> games = new ArrayList<>();
  private final int players;
  private final double widestReach;

  private final double fairGap;
  private final boolean othersWait;
  private final BiPredicate<Seeker, Seeker> allowed;

  private Pairing(
      List<Seeker> pool, int players, double fairGap, BiPredicate<Seeker, Seeker> allowed) {
    this.allowed = allowed;
    othersWait = pool.size() > players;
    this.fairGap = fairGap;
    this.players = players;
    waiting.addAll(pool);
    widestReach = pool.stream().mapToDouble(seeker -> seeker.reach(fairGap)).max().orElse(0);
  }

  /**
   * Pairs greedily: the longest-waiting player first, with the closest acceptable opponents.
   *
   * @param fairGap the difference of rating that is accepted at once
   */
  public static List<List<Seeker>> games(List<Seeker> pool, int players, double fairGap) {
    Pairing pairing = new Pairing(pool, players, fairGap, (first, second) -> true);
    pairing.fillGames();
    // With three or four seats, one player's maximum gap can block a game: retry without them.
    if (players > 2 && pairing.waiting.removeIf(seeker -> seeker.maxGap() != null)) {
      pairing.fillGames();
    }
    return List.copyOf(pairing.games);
  }

  /**
   * Pairs a casual pool for two, together with rated searchers who would also play there. No game
   * has two of those.
   */
  public static List<List<Seeker>> casualGames(List<Seeker> pool, double fairGap) {
    Pairing pairing =
        new Pairing(
            pool, 2, fairGap, (first, second) -> !first.alsoCasual() || !second.alsoCasual());
    pairing.fillGames();
    return List.copyOf(pairing.games);
  }

  private void fillGames() {
    for (Seeker first : waiting.stream().sorted(LONGEST_WAIT).toList()) {
      if (waiting.contains(first)) {
        fill(List.of(first))
            .ifPresent(
                game -> {
                  games.add(game);
                  game.forEach(waiting::remove);
                });
      }
    }
  }

  private Optional<List<Seeker>> fill(List<Seeker> seated) {
    if (seated.size() == players) {
      return Optional.of(seated);
    }
    Seeker first = seated.get(0);
    Optional<Seeker> above = best(seated, waiting.tailSet(first, false), Optional.empty());
    return best(seated, waiting.headSet(first, false).descendingSet(), above)
        .flatMap(
            next -> {
              List<Seeker> more = new ArrayList<>(seated);
              more.add(next);
              return fill(List.copyOf(more));
            });
  }

  /** Scans outwards from the first player's rating, until no further candidate can be better. */
  private Optional<Seeker> best(
      List<Seeker> seated, Iterable<Seeker> side, Optional<Seeker> known) {
    Seeker first = seated.get(0);
    double furthest = Math.min(first.limit(), (first.reach(fairGap) + widestReach) / 2);
    Optional<Seeker> best = known;
    for (Seeker candidate : side) {
      int toBeat = best.map(it -> cost(first, it)).orElse(Integer.MAX_VALUE);
      if (first.gapTo(candidate) > furthest || first.gapTo(candidate) >= toBeat) {
        break;
      }
      if (cost(first, candidate) < toBeat
          && seated.stream().allMatch(other -> compatible(candidate, other))) {
        best = Optional.of(candidate);
      }
    }
    return best;
  }

  /**
   * Two whose game was just aborted meet again only if nobody else is waiting, or after a long
   * wait.
   */
  private boolean compatible(Seeker first, Seeker second) {
    return first.accepts(second, fairGap)
        && allowed.test(first, second)
        && !(othersWait
            && first.justAborted(second)
            && !first.takesAnyone()
            && !second.takesAnyone());
  }

  private static int cost(Seeker first, Seeker candidate) {
    if (first.justAborted(candidate)) {
      return first.gapTo(candidate) + ABORT_PENALTY;
    }
    return first.gapTo(candidate) + (first.justPlayed(candidate) ? REMATCH_PENALTY : 0);
  }
}
