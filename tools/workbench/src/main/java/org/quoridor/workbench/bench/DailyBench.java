package org.quoridor.workbench.bench;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/**
 * What waiting daily games cost. A server that has them is measured in turn with an empty one, so
 * that both are equally warm.
 */
final class DailyBench {
  private static final int OPEN_GAMES = 200_000;
  private static final int DUE_GAMES = 10_000;
  private static final int RUNS = 5;
  private static final int IDLE_SECONDS = 20;
  private static final int DUE_WITHIN_SECONDS = 60;
  private static final int READS = 200;

  private final BenchContext empty;
  private final BenchContext full;

  DailyBench(BenchContext empty, BenchContext full) {
    this.empty = empty;
    this.full = full;
  }

  JsonObject run() {
    Account reader = full.players(1).get(0);
    int games = Math.max(100, full.scaled(OPEN_GAMES));
    BenchContext.progress("writing %d daily games", games);
    full.fill("daily.sql", Map.of("{games}", games, "{reader}", reader.id()));
    return JsonObject.of(
        "openGames",
        games,
        "idlePercentOfACore",
        idle(),
        "megabytesWhileIdle",
        JsonObject.of("empty", empty.serverMegabytes(), "full", full.serverMegabytes()),
        "liveMovesP99Ms",
        liveMoves(),
        "listOf50",
        list(reader),
        "due",
        due());
  }

  private JsonObject idle() {
    BenchContext.progress("idling");
    // A replica is idle after 10 s, and the JIT compiler takes a while to rest.
    Processes.pause(Duration.ofSeconds(full.scaled(3 * IDLE_SECONDS)));
    List<Double> without = new ArrayList<>();
    List<Double> with = new ArrayList<>();
    for (int run = 0; run < full.scaled(RUNS); run++) {
      long emptyBefore = empty.serverCpuMicros();
      long fullBefore = full.serverCpuMicros();
      long startedAt = System.nanoTime();
      Processes.pause(Duration.ofSeconds(full.scaled(IDLE_SECONDS)));
      double microsPerPercent = 1e4 * BenchContext.secondsSince(startedAt);
      without.add(BenchContext.round((empty.serverCpuMicros() - emptyBefore) / microsPerPercent));
      with.add(BenchContext.round((full.serverCpuMicros() - fullBefore) / microsPerPercent));
    }
    return comparison(without, with);
  }

  private JsonObject liveMoves() {
    List<Double> without = new ArrayList<>();
    List<Double> with = new ArrayList<>();
    for (int run = 0; run < full.scaled(RUNS); run++) {
      without.add(p99Of(empty));
      with.add(p99Of(full));
    }
    return comparison(without, with);
  }

  private static double p99Of(BenchContext bench) {
    return TimedMoves.timeOnce(bench).getDouble("p99Ms");
  }

  private static JsonObject comparison(List<Double> without, List<Double> with) {
    return JsonObject.of(
        "empty", median(without), "full", median(with), "emptyRuns", without, "fullRuns", with);
  }

  private static double median(List<Double> runs) {
    return runs.stream().sorted().toList().get(runs.size() / 2);
  }

  /** The first half of the reads warm the server up. */
  private JsonObject list(Account reader) {
    Latencies latencies = new Latencies();
    int reads = Math.min(READS, full.scaled(10 * READS));
    for (int read = 0; read < 2 * reads; read++) {
      long startedAt = System.nanoTime();
      Reply reply = full.api.await(() -> full.getOk("/games/current", reader));
      if (read >= reads) {
        latencies.since(startedAt);
      }
      BenchContext.check(
          reply.json().getJsonArray("items").size() == 50, "the list does not have 50 games");
    }
    return latencies.figures();
  }

  /** Moves some games' deadlines into the coming minute, with nobody connected. */
  private JsonObject due() {
    int games = full.scaled(DUE_GAMES);
    int seconds = full.scaled(DUE_WITHIN_SECONDS);
    BenchContext.progress("letting %d games fall due", games);
    full.tables.run(
        """
        update game.games set version = version + 1, turn_since = deadline - interval '192 hours', check_at = deadline + interval '200 milliseconds'
        from (select id, date_trunc('milliseconds', (select play_time from game.heartbeat) + interval '1 second' * %d * random()) as deadline
          from game.games where daily order by id limit %d) due
        where games.id = due.id
        """
            .formatted(seconds, games));
    long startedAt = System.nanoTime();
    Processes.pause(Duration.ofSeconds(seconds));
    await("select count(*) from game.games where rated and status = 'FINISHED'", games);
    double ended = BenchContext.secondsSince(startedAt) - seconds;
    await("select count(*) from rating.ledger where category = 'DAILY'", games);
    return JsonObject.of(
        "games",
        games,
        "withinSeconds",
        seconds,
        "allEndedSecondsLater",
        BenchContext.round(ended),
        "allRatedSecondsLater",
        BenchContext.round(BenchContext.secondsSince(startedAt) - seconds));
  }

  private void await(String count, int wanted) {
    Processes.await(
        Duration.ofMinutes(10), Duration.ofMillis(500), () -> full.tables.number(count) >= wanted);
    BenchContext.check(
        full.tables.number(count) == wanted, "not exactly the due games were ended and rated");
  }
}
