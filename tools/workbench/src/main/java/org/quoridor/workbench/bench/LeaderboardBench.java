package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Reply;

/** Reads of a large leaderboard, while real rated games keep changing it. */
final class LeaderboardBench {
  private static final int PLAYERS = 1_000_000;
  private static final int REQUESTS = 6000;
  private static final int REQUESTS_PER_SECOND = 200;
  private static final int REQUESTS_PER_GAME = 20;
  private static final List<String> KINDS = List.of("topPage", "deepPage", "around", "profile");

  // A million players cannot register and play within a benchmark, so they are written in.
  private static final String FILL =
      """
      set search_path = rating; set session_replication_role = replica; select setseed(0.5);
      insert into accounts (id, username, name_key, status, token_epoch, version, created_at)
        select gen_random_uuid(), 'p' || n, 'p' || n, 'ACTIVE', 0, 1, now()
        from generate_series(0, %d - 1) n;
      insert into ratings
        select id, rating, case when settled then 60 else 200 end, 0.06, 30, 15, now(),
          case when settled then now() + interval '30 days' end,
          case when settled then 10000 else 20000 end - rating, 1
        from (select id, random() < 0.7 as settled, round(1500 + 600 * (random() + random() + random() - 1.5)) as rating
              from accounts where username like 'p%%') drawn;
      insert into rank_counts select ladder, rank_bucket, count(*) from ratings group by 1, 2
      """;

  private final BenchContext bench;
  private final int size;
  private final Random random = new Random(1);

  private final List<Latencies> latencies = KINDS.stream().map(kind -> new Latencies()).toList();
  private int games;

  LeaderboardBench(BenchContext bench) {
    this.bench = bench;
    size = bench.scaled(PLAYERS);
  }

  JsonObject run() {
    BenchContext.progress("writing %d rated players", size);
    bench.tables.fill(FILL.formatted(size));
    int requests = Math.min(REQUESTS, bench.scaled(10 * REQUESTS));
    List<Account> players = bench.players(4 * (requests / REQUESTS_PER_GAME + 1));
    List<JsonObject> pages =
        bench.load.all(
            200,
            LoadGenerator.AT_ONCE,
            number -> bench.api.fetch("/leaderboard?around=" + anyone(), null));
    List<String> cursors =
        pages.stream().map(page -> page.getString("next")).filter(Objects::nonNull).toList();
    BenchContext.progress("warming up");
    bench.load.all(5 * requests, 4, number -> read(number, cursors));
    BenchContext.progress(
        "%d reads and %d rated games a second",
        REQUESTS_PER_SECOND, REQUESTS_PER_SECOND / REQUESTS_PER_GAME);
    bench.load.atRate(
        2 * requests,
        REQUESTS_PER_SECOND,
        (number, dueAt) -> {
          Future<?> game =
              number % REQUESTS_PER_GAME == 0 ? playOne(players) : Future.succeededFuture();
          Future<Reply> page = read(number, cursors);
          // The first half warms up the code for games, and meanwhile the server may refuse a read.
          return Future.all(
              game,
              number < requests
                  ? page.otherwiseEmpty()
                  : page.onSuccess(reply -> latencies.get(number % KINDS.size()).since(dueAt)));
        });
    verify();
    JsonObject figures = JsonObject.of("players", size, "gamesRated", games);
    KINDS.forEach(kind -> figures.put(kind, latencies.get(KINDS.indexOf(kind)).figures()));
    return figures;
  }

  private String anyone() {
    return "p" + random.nextInt(size);
  }

  private Future<Reply> read(int number, List<String> cursors) {
    String path =
        switch (KINDS.get(number % KINDS.size())) {
          case "topPage" -> "/leaderboard";
          case "deepPage" -> "/leaderboard?cursor=" + cursors.get(random.nextInt(cursors.size()));
          case "around" -> "/leaderboard?around=" + anyone();
          default -> "/players/" + anyone();
        };
    return bench.getOk(path, null);
  }

  /** Two more join the queue, and whoever gets the first seat of a game resigns it. */
  private Future<?> playOne(List<Account> players) {
    List<Account> pair = players.subList(2 * games, 2 * games + 2);
    games++;
    return Future.all(pair.stream().map(this::queueAndResign).toList());
  }

  private Future<JsonObject> queueAndResign(Account player) {
    return bench
        .api
        .queue(player, JsonObject.of())
        .compose(id -> bench.api.fetch("/games/" + id, player))
        .compose(
            game ->
                player.seatIn(game) == 0
                    ? bench.api.withRetries(() -> bench.api.resign(game.getString("id"), player))
                    : Future.succeededFuture(game));
  }

  private void verify() {
    bench.awaitEvents();
    BenchContext.check(
        bench.tables.number("select count(*) from rating.ledger") == games,
        "not every game was rated once");
    for (String name : List.of(anyone(), anyone(), "bench0")) {
      long counted =
          bench.tables.number(
              "select 1 + count(*) from rating.ratings where rank_bucket < (select rank_bucket from"
                  + " rating.ratings join rating.accounts on id = player_id where name_key = '"
                  + name
                  + "')");
      JsonObject rating = bench.api.read("/players/" + name, null).getJsonObject("rating");
      BenchContext.check(rating.getLong("rank") == counted, "the rank of " + name + " is wrong");
    }
  }
}
