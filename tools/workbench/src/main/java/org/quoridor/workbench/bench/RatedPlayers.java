package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.quoridor.workbench.client.Account;

/**
 * Players who join the queue, poll their tickets, play over sockets, and join again. Use it only on
 * the event loop.
 */
final class RatedPlayers {
  private final Latencies waits;
  private final Latencies moves;

  private final BenchContext bench;
  private final int wanted;
  private final int plies;
  private final List<ScriptedGame> finished = new ArrayList<>();

  /** The path of each searching player's ticket. */
  private final Map<Account, String> tickets = new HashMap<>();

  /** The player who has learnt of each game, while the other has not. */
  private final Map<String, Arrival> firstToArrive = new HashMap<>();

  private int started;

  /**
   * They stop once {@code wanted} games have started, and resign a game after {@code plies} moves.
   */
  RatedPlayers(BenchContext bench, int wanted, int plies, Latencies waits, Latencies moves) {
    this.waits = waits;
    this.moves = moves;
    this.bench = bench;
    this.wanted = wanted;
    this.plies = plies;
  }

  private record Arrival(Account player, Promise<Void> over) {}

  Future<List<ScriptedGame>> play(List<Account> players) {
    return Future.all(players.stream().map(this::queueAndPlay).toList()).map(finished);
  }

  private Future<Void> queueAndPlay(Account player) {
    if (started >= wanted) {
      return Future.succeededFuture();
    }
    long queuedAt = System.nanoTime();
    return bench
        .api
        .submit("/queue/tickets", player, JsonObject.of())
        .recover(refusal -> heldTicket(player, refusal))
        .compose(
            ticket -> {
              String path = "/queue/tickets/" + ticket.getString("id");
              tickets.put(player, path);
              if (started >= wanted) {
                bench.api.delete(path, player);
              }
              return settled(player, path);
            })
        .compose(
            ticket -> {
              tickets.remove(player);
              String game = ticket.getString("gameId");
              if (game == null) {
                BenchContext.check(started >= wanted, "a ticket ended without a game");
                return Future.succeededFuture();
              }
              waits.since(queuedAt);
              return arrive(game, player).compose(over -> queueAndPlay(player));
            });
  }

  /**
   * A request that is repeated after a 503 is refused if the first one got through and has been
   * matched.
   */
  private Future<JsonObject> heldTicket(Account player, Throwable refusal) {
    return bench
        .api
        .fetch("/queue/tickets", player)
        .map(page -> page.getJsonArray("items"))
        .compose(
            held ->
                held.isEmpty()
                    ? Future.failedFuture(refusal)
                    : Future.succeededFuture(held.getJsonObject(0)));
  }

  private Future<JsonObject> settled(Account player, String path) {
    return bench
        .api
        .fetch(path + "?waitSeconds=25", player)
        .compose(
            ticket ->
                ticket.getString("status").equals("searching")
                    ? settled(player, path)
                    : Future.succeededFuture(ticket));
  }

  private Future<Void> arrive(String id, Account player) {
    Arrival first = firstToArrive.remove(id);
    if (first == null) {
      Arrival own = new Arrival(player, Promise.promise());
      firstToArrive.put(id, own);
      return own.over().future();
    }
    int number = started++;
    if (started == wanted) {
      tickets.forEach((waiting, path) -> bench.api.delete(path, waiting));
    }
    return bench
        .api
        .fetch("/games/" + id, player)
        .map(
            game ->
                player.seatIn(game) == 0
                    ? List.of(player, first.player())
                    : List.of(first.player(), player))
        .compose(seats -> ScriptedGame.join(bench, id, seats, number, plies))
        .compose(
            game ->
                game.playOut(moves)
                    .compose(played -> game.resignIfUnfinished())
                    .compose(over -> game.close())
                    .onSuccess(closed -> finished.add(game)))
        .onComplete(first.over());
  }
}
