package org.quoridor.matchmaking.tournament.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs a Swiss round. It never repeats a pairing or a bye. Beyond that it avoids, in this order: a
 * third game running or a third extra game in one seat, gaps in score, any other wrong seat, and
 * departures from pairing each score group's top half with its bottom half.
 */
public final class SwissPairing {
  private static final int REACH = 24;
  private static final double PER_SQUARED_POINT = 20_000;

  /** By the strength of the seat preference that has to be denied. */
  private static final List<Double> WRONG_SEAT = List.of(0.0, 100.0, 300.0, 1e7);

  private SwissPairing() {}

  /** The top board first and any bye last; empty if the players cannot all be paired. */
  public static Optional<List<Board>> pair(List<Contestant> contestants, Random random) {
    List<Contestant> players = inPairingOrder(contestants);
    int count = players.size();
    List<Set<UUID>> met = players.stream().map(Contestant::opponents).toList();
    int[] seats = players.stream().mapToInt(Contestant::seatPreference).toArray();
    CheapestMatching.Costs costs =
        (low, high) -> {
          Contestant player = players.get(low);
          if (high == count) {
            // A bye counts as a game against someone a point behind the last.
            return player.hadBye()
                ? CheapestMatching.FORBIDDEN
                : gap(player.points() - players.get(count - 1).points() + 1)
                    + Math.min(REACH, count - low);
          }
          int denied =
              seats[low] * seats[high] > 0
                  ? Math.min(Math.abs(seats[low]), Math.abs(seats[high]))
                  : 0;
          return met.get(low).contains(players.get(high).id())
              ? CheapestMatching.FORBIDDEN
              : gap(player.points() - players.get(high).points())
                  + WRONG_SEAT.get(Math.min(denied, Contestant.ABSOLUTE))
                  + (high - low);
        };
    return CheapestMatching.find(count, REACH, costs)
        .map(
            pairs ->
                pairs.stream()
                    .map(
                        pair ->
                            pair.high() == count
                                ? new Board(players.get(pair.low()), null)
                                : Board.seating(
                                    players.get(pair.low()), players.get(pair.high()), random))
                    .sorted(Comparator.comparing(board -> board.second() == null))
                    .toList());
  }

  private static double gap(int points) {
    return PER_SQUARED_POINT * points * points;
  }

  /**
   * By score. Within a score, each of the top half by rating is followed by their counterpart in
   * the bottom half.
   */
  private static List<Contestant> inPairingOrder(List<Contestant> contestants) {
    List<Contestant> ordered = new ArrayList<>();
    contestants.stream()
        .sorted(
            Comparator.comparingInt(Contestant::points)
                .thenComparingInt(Contestant::rating)
                .reversed())
        .collect(Collectors.groupingBy(Contestant::points, LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(
            group -> {
              int half = group.size() / 2;
              IntStream.range(0, group.size())
                  .map(place -> place < 2 * half ? place / 2 + place % 2 * half : place)
                  .mapToObj(group::get)
                  .forEach(ordered::add);
            });
    return ordered;
  }
}
