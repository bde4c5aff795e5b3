package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
      insert into accounts select gen_random_uuid(), 'p' || n, 'p' || n, null, 'ACTIVE', false, 0, 1, now()
        from generate_series(0, %d - 1) n;
      insert into ratings
        select id, rating, case when settled then 60 else 200 end, 0.06, 30, 15, now(),
          case when settled then now() + interval '30 days' end,
          case when settled then 10000 else 20000 end - rating, 1
        from (select id, random() < 0.7 as settled, round(1500 + 600 * (random() + random() + random() - 1.5)) as rating
              from accounts where username like 'p%%') drawn;
      insert into shelf_counts select shelf, count(*) from ratings group by shelf
      """;

  private final Rig rig;
  private final int size;
  private final Random random = new Random(1);
  private final Map<String, Latencies> latencies = new LinkedHashMap<>();
  private int games;

  LeaderboardBench(Rig rig) {
    this.rig = rig;
    size = rig.scaled(PLAYERS);
    KINDS.forEach(kind -> latencies.put(kind, new Latencies()));
  }

  JsonObject run() {
    Rig.progress("writing %d rated players", size);
    rig.tables.run(FILL.formatted(size));
    rig.tables.run("vacuum analyze");
    rig.tables.run("checkpoint");
    int requests = Math.min(REQUESTS, rig.scaled(10 * REQUESTS));
    List<Account> players = rig.players(4 * (requests / REQUESTS_PER_GAME + 1));
    List<String> cursors =
        rig
            .load
            .all(
                200,
                Load.AT_ONCE,
                number ->
                    rig.api.insist(() -> rig.api.get("/leaderboard?around=" + anyone(), null)))
            .stream()
            .map(page -> page.getString("next"))
            .filter(Objects::nonNull)
            .toList();
    Rig.progress("warming up");
    rig.load.all(5 * requests, 4, number -> read(number, cursors));
    Rig.progress(
        "%d reads and %d rated games a second",
        REQUESTS_PER_SECOND, REQUESTS_PER_SECOND / REQUESTS_PER_GAME);
    rig.load.atRate(
        2 * requests,
        REQUESTS_PER_SECOND,
        (number, dueAt) ->
            Future.all(
                number % REQUESTS_PER_GAME == 0 ? playOne(players) : Future.succeededFuture(),
                read(number, cursors)
                    .onSuccess(
                        page -> {
                          if (number >= requests) {
                            Objects.requireNonNull(latencies.get(KINDS.get(number % KINDS.size())))
                                .since(dueAt);
                          }
                        })));
    verify();
    JsonObject figures = JsonObject.of("players", size, "gamesRated", games);
    latencies.forEach((kind, times) -> figures.put(kind, times.figures()));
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
    return rig.api
        .get(path, null)
        .andThen(
            reply ->
                Rig.check(
                    reply.result().ok(), path + " was answered with " + reply.result().status()));
  }

  /** Two more join the queue, and whoever gets the first seat of a game resigns it. */
  private Future<?> playOne(List<Account> players) {
    List<Account> pair = players.subList(2 * games, 2 * games + 2);
    games++;
    return Future.all(
        pair.stream()
            .map(
                player ->
                    rig.api
                        .queue(player, JsonObject.of())
                        .compose(id -> rig.api.insist(() -> rig.api.get("/games/" + id, player)))
                        .compose(
                            game ->
                                player.seatIn(game) == 0
                                    ? rig.api.insist(
                                        () ->
                                            rig.api.post(
                                                "/games/" + game.getString("id") + "/resign",
                                                player,
                                                JsonObject.of()))
                                    : Future.succeededFuture(game)))
            .toList());
  }

  private void verify() {
    rig.awaitEvents();
    Rig.check(
        rig.tables.number("select count(*) from rating.ledger") == games,
        "not every game was rated once");
    for (String name : List.of(anyone(), anyone(), "bench0")) {
      long counted =
          rig.tables.number(
              "select 1 + count(*) from rating.ratings where shelf < (select shelf from"
                  + " rating.ratings join rating.accounts on id = player_id where name_key = '"
                  + name
                  + "')");
      Rig.check(
          rig.api
                  .await(() -> rig.api.get("/players/" + name, null))
                  .expect()
                  .getJsonObject("rating")
                  .getLong("rank")
              == counted,
          "the rank of " + name + " is wrong");
    }
  }
}
