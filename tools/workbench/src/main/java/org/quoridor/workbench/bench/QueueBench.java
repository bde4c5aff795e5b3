package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.quoridor.workbench.client.Account;

/** The rated queue: a steady stream of arrivals, and then a burst. */
final class QueueBench {
  private static final int ARRIVALS_PER_SECOND = 100;
  private static final int WARM_UP_BURST = 4000;

  /** Of these, the first third warm up the long polls, which a burst hardly uses. */
  private static final int STEADY = 3000;

  private static final int BURST = 10_000;

  private final BenchContext bench;

  QueueBench(BenchContext bench) {
    this.bench = bench;
  }

  /** When a player joined the queue and was told of their game, in nanoseconds. */
  private record Wait(Account player, String game, long arrivedAt, long toldAt) {}

  JsonObject run() {
    int steady = Math.min(STEADY, 2 * bench.scaled(5 * STEADY));
    int burst = 2 * bench.scaled(BURST / 2);
    int warmUp = Math.min(WARM_UP_BURST, 2 * steady);
    List<Account> players = bench.players(Math.max(warmUp + steady, burst));
    BenchContext.progress("warming up");
    finish(burst(players.subList(0, warmUp)));

    BenchContext.progress("%d arrivals a second", ARRIVALS_PER_SECOND);
    List<Wait> waits = new ArrayList<>();
    bench.load.atRate(
        steady,
        ARRIVALS_PER_SECOND,
        (number, dueAt) -> {
          Account player = players.get(warmUp + number);
          return bench
              .api
              .queue(player, JsonObject.of())
              .onSuccess(game -> waits.add(new Wait(player, game, dueAt, System.nanoTime())));
        });
    Latencies latencies = new Latencies();
    long timedFrom = waits.get(steady / 3).arrivedAt();
    byGame(waits).stream()
        .filter(pair -> pair.get(0).arrivedAt() >= timedFrom)
        .forEach(
            pair ->
                latencies.record(
                    Math.max(pair.get(0).toldAt(), pair.get(1).toldAt())
                        - Math.max(pair.get(0).arrivedAt(), pair.get(1).arrivedAt())));
    finish(waits);

    BenchContext.progress("a burst of %d", burst);
    long start = System.nanoTime();
    List<Wait> crowd = burst(players.subList(0, burst));
    double seconds = BenchContext.secondsSince(start);
    verify(crowd);
    return JsonObject.of(
        "secondTicketToGame",
        latencies.figures(),
        "burst",
        burst,
        "burstSeconds",
        BenchContext.round(seconds));
  }

  /** All join as fast as the server takes them, and then each learns of their game. */
  private List<Wait> burst(List<Account> players) {
    long start = System.nanoTime();
    List<JsonObject> tickets =
        bench.load.each(
            players, player -> bench.api.submit("/queue/tickets", player, JsonObject.of()));
    return bench.load.all(
        players.size(),
        LoadGenerator.AT_ONCE,
        number ->
            bench
                .api
                .gameOf(players.get(number), tickets.get(number))
                .map(game -> new Wait(players.get(number), game, start, System.nanoTime())));
  }

  /** Aborts the games, so that no no-show affects the next phase. A first abort has no penalty. */
  private void finish(List<Wait> waits) {
    verify(waits);
    bench.load.each(
        byGame(waits), pair -> bench.api.abort(pair.get(0).game(), pair.get(0).player()));
    bench.awaitEvents();
  }

  private void verify(List<Wait> waits) {
    Set<List<String>> seated =
        Set.copyOf(bench.tables.rows("select game_id, player_id from game.participants"));
    BenchContext.check(
        waits.stream().allMatch(wait -> seated.contains(List.of(wait.game(), wait.player().id()))),
        "a player was told of a game that they are not in");
  }

  private static List<List<Wait>> byGame(List<Wait> waits) {
    return List.copyOf(waits.stream().collect(Collectors.groupingBy(Wait::game)).values());
  }
}
