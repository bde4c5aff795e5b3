package org.quoridor.workbench.chaos;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quoridor.engine.Move;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.Reply;
import org.quoridor.workbench.client.SimpleBot;

/**
 * A few players who take turns to visit. Each keeps a daily ticket, plays in one league after
 * another, and moves wherever it is their turn.
 */
final class DailyPlayers implements Runnable {
  private static final int PLAYERS = 3;
  private static final JsonObject CLOCK = JsonObject.of("daysPerMove", 3);
  private static final JsonObject LEAGUE =
      JsonObject.of(
          "name",
          "Chaos league",
          "system",
          "roundRobin",
          "clock",
          CLOCK,
          "rated",
          true,
          "startsInSeconds",
          3);

  private final Api api;
  private final List<RenewedLogin> logins;
  private final Random random;
  private final ClientLog clientLog;
  private final BooleanSupplier stopRequested;
  private final Set<String> games = new HashSet<>();

  DailyPlayers(
      Api api, String prefix, Random random, ClientLog clientLog, BooleanSupplier stopRequested) {
    this.api = api;
    this.random = random;
    this.clientLog = clientLog;
    this.stopRequested = stopRequested;
    logins =
        IntStream.range(0, PLAYERS)
            .mapToObj(number -> new RenewedLogin(api, prefix + number))
            .toList();
  }

  @Override
  public void run() {
    try {
      while (!stopRequested.getAsBoolean()) {
        String league = Player.organise(api, logins.get(0).account(), LEAGUE);
        logins.forEach(login -> visit(login.account(), league));
      }
      // Every player is wound up in each pass, since one's game or league may wait for another.
      while (logins.stream().filter(login -> windUp(login.account())).count() > 0) {
        Processes.pause(Player.RETRY);
      }
      Account anyone = logins.get(0).account();
      games.forEach(
          game ->
              clientLog.results.add(
                  ClientLog.Result.of(ask(() -> api.get("/games/" + game, anyone)).expect())));
    } catch (RuntimeException e) {
      clientLog.unexpected.add("the daily players could not go on: " + e);
    }
  }

  private void visit(Account me, String league) {
    Reply joined = ask(() -> api.post("/tournaments/" + league + "/join", me, JsonObject.of()));
    unless("tournament_closed", joined);
    ask(() -> api.post("/queue/tickets", me, JsonObject.of("clock", CLOCK))).expect();
    for (JsonObject summary : items("/games/current", me)) {
      String id = summary.getString("id");
      games.add(id);
      JsonObject game = ask(() -> api.get("/games/" + id, me)).expect();
      if (Integer.valueOf(me.seatIn(game)).equals(game.getInteger("turn"))) {
        int ply = game.getInteger("ply");
        Move move = SimpleBot.choose(SimpleBot.positionOf(game), random);
        ask(() -> api.move(id, me, move, ply)).expect();
        clientLog.moves.add(new ClientLog.Acknowledged(id, ply, move.toString()));
      }
    }
    Processes.pause(Player.THINK);
  }

  /** Cancels and resigns what is open, and returns whether there was anything. */
  private boolean windUp(Account me) {
    List<JsonObject> tournaments = items("/tournaments/mine", me);
    List<JsonObject> tickets = items("/queue/tickets", me);
    tickets.forEach(
        ticket ->
            unless(
                "already_matched",
                ask(() -> api.delete("/queue/tickets/" + ticket.getString("id"), me))));
    List<JsonObject> open = items("/games/current", me);
    open.forEach(game -> unless("game_over", ask(() -> api.resign(game.getString("id"), me))));
    return tournaments.size() + tickets.size() + open.size() > 0;
  }

  private static void unless(String code, Reply reply) {
    if (reply.ok() || !code.equals(reply.json().getString("code"))) {
      reply.expect();
    }
  }

  private List<JsonObject> items(String path, Account me) {
    return ask(() -> api.get(path, me)).expect().getJsonArray("items").stream()
        .map(JsonObject.class::cast)
        .toList();
  }

  private Reply ask(Supplier<Future<Reply>> request) {
    return api.awaitAnswer(request, Player.RETRY);
  }
}
