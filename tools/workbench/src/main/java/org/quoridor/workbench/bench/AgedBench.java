package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/** A server with a year of data: every list, moves beside readers of the slowest, and a rebuild. */
final class AgedBench {

  private static final int READS_OF_A_PAGE = 100;
  private static final int READERS = 30;

  private static final List<String> PAGES =
      List.of(
          "/games",
          "/games?limit=200",
          "/games?mode=race",
          "/games?mode=center&limit=200",
          "/games?status=aborted",
          "/games?status=playing",
          "/games?players=4&rated=false",
          "/games?player=p1&limit=200",
          "/games?player=p1&mode=race",
          "/games?player=p1&status=aborted",
          "/games/highlights",
          "/learning/players/p1",
          "/leaderboard?limit=200",
          "/leaderboard?around=p7&limit=200",
          "/players/p1/rating-history?limit=200",
          "/players?q=p1",
          "/players?q=7",
          "/players?q=12",
          "/players?q=123",
          "/players?q=nobody",
          "/admin/games?limit=200",
          "/admin/games?size=7",
          "/admin/games?player=p1&rated=false",
          "/admin/games/audit",
          "/admin/games/events/parked",
          "/admin/games/overview",
          "/admin/players?limit=200",
          "/admin/players?status=banned",
          "/admin/players?status=erased",
          "/admin/players?name=p1&limit=200",
          "/admin/players?name=p10",
          "/admin/players?name=p123",
          "/admin/players?name=nobody",
          "/admin/players/flags?limit=200",
          "/admin/players/overview",
          "/admin/queue/tickets");

  private final BenchContext bench;
  private final Account admin;
  private int reads;

  AgedBench(BenchContext bench) {
    this.bench = bench;
    admin = bench.admin();
  }

  JsonObject run() {
    bench.fillWithAYear();
    String pauses = resumeAt();
    BenchContext.progress("reading %d kinds of page", PAGES.size());
    PAGES.forEach(this::time);
    JsonObject pages = new JsonObject();
    PAGES.forEach(page -> pages.put(page, time(page).figures()));
    Comparator<String> slowest =
        Comparator.comparing(page -> pages.getJsonObject(page).getDouble("p50Ms"));
    String worst = PAGES.stream().max(slowest).orElseThrow();
    // Moves share their process with game-service's lists, so the slowest of those is tried too.
    String worstOfGames =
        PAGES.stream().filter(page -> page.contains("/games")).max(slowest).orElseThrow();
    JsonObject figures =
        JsonObject.of(
            "games",
            bench.scaled(BenchContext.GAMES_A_YEAR),
            "pages",
            pages,
            "movesAlone",
            moves(Optional.empty()));
    Stream.of(worst, worstOfGames)
        .distinct()
        .forEach(page -> figures.put("movesBesideReadersOf " + page, moves(Optional.of(page))));
    figures.put("rebuild", rebuild());
    return figures.put("clocksPaused", !pauses.equals(resumeAt()));
  }

  /** A value that changes whenever an outage pauses the clocks. */
  private String resumeAt() {
    return bench.tables.column("select resume_at from game.heartbeat").get(0);
  }

  private Future<Reply> read(String page) {
    return bench.getOk(page, page.startsWith("/admin") ? admin : null);
  }

  private Latencies time(String page) {
    Latencies latencies = new Latencies();
    bench.load.all(
        Math.min(READS_OF_A_PAGE, bench.scaled(10 * READS_OF_A_PAGE)),
        1,
        number -> {
          long start = System.nanoTime();
          return read(page).onSuccess(reply -> latencies.since(start));
        });
    return latencies;
  }

  /** Times moves while readers ask for a page without pause. */
  private JsonObject moves(Optional<String> page) {
    TimedMoves games = new TimedMoves(bench);
    BenchContext.progress(
        "moves%s", page.map(it -> " beside " + READERS + " readers of " + it).orElse(""));

    AtomicBoolean reading = new AtomicBoolean(true);
    reads = 0;
    List<Future<Void>> readers =
        bench.load.all(
            page.isPresent() ? READERS : 0,
            READERS,
            reader -> Future.succeededFuture(keepReading(page.orElseThrow(), reading)));
    JsonObject figures;
    long start = System.nanoTime();
    try {
      figures = games.time();
    } finally {
      reading.set(false);
    }
    double seconds = BenchContext.secondsSince(start);
    bench.api.await(() -> Future.all(readers));
    games.verifyAndClose();
    return figures.put("readsPerSecond", Math.round(reads / seconds));
  }

  private Future<Void> keepReading(String page, AtomicBoolean reading) {
    Promise<Void> stopped = Promise.promise();
    readUntilStopped(page, reading, stopped);
    return stopped.future();
  }

  private void readUntilStopped(String page, AtomicBoolean reading, Promise<Void> stopped) {
    if (!reading.get()) {
      stopped.complete();
      return;
    }
    // The server refuses a reader who has waited for 3 s. That is no fault, and no read.
    bench
        .api
        .get(page, page.startsWith("/admin") ? admin : null)
        .onFailure(stopped::fail)
        .onSuccess(
            reply -> {
              reads += reply.ok() ? 1 : 0;
              readUntilStopped(page, reading, stopped);
            });
  }

  /**
   * Applies a rebuild that changes every rating, and times queue games until its events are
   * through.
   */
  private JsonObject rebuild() {
    List<Account> pair = new ArrayList<>(bench.players(2));
    BenchContext.progress("rebuilding the ratings");
    long start = System.nanoTime();
    String rebuilds = "/admin/players/ratings/rebuilds";
    Reply accepted =
        bench.api.await(() -> bench.api.post(rebuilds, admin, JsonObject.of("apply", true)));
    String job = rebuilds + "/" + accepted.expect().getString("id");
    Latencies matches = new Latencies();
    Latencies ratings = new Latencies();
    JsonObject rebuild;
    do {
      playRated(pair, matches, ratings);
      // They lose in turn. Ratings that drifted apart would make the pairing itself wait.
      Collections.reverse(pair);
      Processes.pause(Duration.ofMillis(500));
      rebuild = bench.api.await(() -> read(job)).json();
    } while (rebuild.getString("endedAt") == null
        || bench.tables.number(
                "select count(*) from (select from events.deliveries where bulk limit 1) waiting")
            > 0);
    BenchContext.check(rebuild.getString("status").equals("done"), "the rebuild failed");
    return JsonObject.of(
        "seconds",
            Duration.between(rebuild.getInstant("requestedAt"), rebuild.getInstant("endedAt"))
                .toSeconds(),
        "secondsWithEvents", Math.round(BenchContext.secondsSince(start)),
        "changed", rebuild.getJsonObject("report").getInteger("changed"),
        "ticketsToGame", matches.figures(),
        "endToRating", ratings.figures());
  }

  private void playRated(List<Account> pair, Latencies matches, Latencies ratings) {
    long queuedAt = System.nanoTime();
    String game = bench.api.queueAll(pair, JsonObject.of()).get(0);
    matches.since(queuedAt);
    // Resigning before one's first move would count as leaving the game, and bar them from the
    // queue.
    int first = pair.get(0).seatIn(bench.api.read("/games/" + game, null));
    bench.api.await(() -> bench.api.move(game, pair.get(first), "e2", 0)).expect();
    bench.api.await(() -> bench.api.move(game, pair.get(1 - first), "e8", 1)).expect();
    long endedAt = System.nanoTime();
    bench.api.await(() -> bench.api.resign(game, pair.get(0))).expect();
    String history = "/players/" + pair.get(0).name() + "/rating-history?limit=1";
    while (!bench.api.read(history, null).encode().contains(game)) {
      Processes.pause(Duration.ofMillis(10));
    }
    ratings.since(endedAt);
  }
}
