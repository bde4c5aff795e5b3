package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.quoridor.matchmaking.pairing.Pairing;
import org.quoridor.matchmaking.pairing.Seeker;
import org.quoridor.matchmaking.pairing.Traffic;

/** Compares the queue's pairing with two common methods, on the same arrivals in simulated time. */
final class PairingBench {
  private static final int ARRIVALS = 20_000;
  private static final long TICK_MS = 250;
  private static final long WAVE_MS = 12_000;

  private PairingBench() {}

  private record Arrival(UUID id, long atMs, int rating, int deviation) {
    Seeker seeker(long nowMs) {
      return new Seeker(id, id, rating, deviation, Duration.ofMillis(nowMs - atMs), null, null);
    }
  }

  /** Chooses games among those who wait, who are given in order of arrival. */
  private interface Method {
    List<List<Seeker>> games(List<Seeker> pool, long nowMs, Traffic traffic);
  }

  static JsonObject run() {
    return JsonObject.of("quiet", hours(6), "steady", hours(60), "busy", hours(600));
  }

  private static JsonObject hours(int perMinute) {
    BenchContext.progress("%d arrivals a minute", perMinute);
    Random random = new Random(perMinute);
    List<Arrival> arrivals = new ArrayList<>();
    for (double at = 0;
        arrivals.size() < ARRIVALS;
        at += random.nextExponential() * 60_000 / perMinute) {
      // One player in five is new, and so has an uncertain rating.
      arrivals.add(
          new Arrival(
              new UUID(0, arrivals.size()),
              (long) at,
              (int) random.nextGaussian(1500, 300),
              random.nextInt(5) == 0 ? 250 : 60));
    }
    return JsonObject.of(
        "arrivalsPerMinute",
        perMinute,
        "ours",
        simulate(arrivals, (pool, now, traffic) -> Pairing.games(pool, 2, traffic.fairGap())),
        "firstCome",
        simulate(arrivals, (pool, now, traffic) -> inPairs(pool)),
        "waves",
        simulate(
            arrivals, (pool, now, traffic) -> now % WAVE_MS == 0 ? closestPairs(pool) : List.of()));
  }

  /** The method is asked at each arrival and at each tick. */
  private static JsonObject simulate(List<Arrival> arrivals, Method method) {
    Map<UUID, Arrival> waiting = new LinkedHashMap<>();
    DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
    Latencies waits = new Latencies();
    Deque<Long> settled = new ArrayDeque<>();
    long now = 0;
    for (int next = 0; next < arrivals.size(); ) {
      now = Math.min(arrivals.get(next).atMs(), (now / TICK_MS + 1) * TICK_MS);
      if (arrivals.get(next).atMs() == now) {
        waiting.put(arrivals.get(next).id(), arrivals.get(next++));
      }
      long at = now;
      List<Seeker> pool = waiting.values().stream().map(it -> it.seeker(at)).toList();
      for (List<Seeker> game : method.games(pool, now, traffic(settled, now))) {
        gaps.accept(Math.abs(game.get(0).rating() - game.get(1).rating()));
        game.forEach(
            seeker -> {
              waits.record(seeker.waited().toNanos());
              waiting.remove(seeker.ticket());
              settled.add(at);
            });
      }
    }
    JsonObject times = waits.figures();
    return JsonObject.of(
        "meanGap",
        BenchContext.round(gaps.getAverage()),
        "medianWaitMs",
        times.getValue("p50Ms"),
        "p95WaitMs",
        times.getValue("p95Ms"));
  }

  /** The pairing with the smallest total rating gap. In an odd pool, one player is left waiting. */
  private static List<List<Seeker>> closestPairs(List<Seeker> pool) {
    List<Seeker> sorted = pool.stream().sorted(Comparator.comparingInt(Seeker::rating)).toList();
    return sorted.size() % 2 == 0
        ? inPairs(sorted)
        : sorted.stream()
            .map(left -> inPairs(sorted.stream().filter(other -> !other.equals(left)).toList()))
            .min(
                Comparator.comparingInt(
                    games ->
                        games.stream()
                            .mapToInt(game -> game.get(1).rating() - game.get(0).rating())
                            .sum()))
            .orElseThrow();
  }

  /** Estimates traffic as the server does, from when the latest tickets were settled. */
  private static Traffic traffic(Deque<Long> settled, long now) {
    while (settled.size() > Traffic.SAMPLE
        || (!settled.isEmpty() && settled.getFirst() < now - Traffic.WINDOW.toMillis())) {
      settled.removeFirst();
    }
    return Traffic.of(
        settled.size(),
        settled.size() == Traffic.SAMPLE
            ? Duration.ofMillis(now - settled.getFirst())
            : Traffic.WINDOW);
  }

  private static List<List<Seeker>> inPairs(List<Seeker> row) {
    return IntStream.range(0, row.size() / 2)
        .mapToObj(pair -> row.subList(2 * pair, 2 * pair + 2))
        .toList();
  }
}
