package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quoridor.cli.OperatorError;
import org.quoridor.workbench.client.Account;

/**
 * Players who each keep one socket, on which they seek, play, wait for their rating and seek again.
 * Use it only on the event loop.
 */
final class SocketPlayers {
  private final Latencies waits;
  private final Latencies moves;
  private final BenchContext bench;
  private final int wanted;
  private final Map<String, List<String>> played = new HashMap<>();
  private final Promise<Map<String, List<String>>> done = Promise.promise();
  private final List<Player> players = new ArrayList<>();
  private int busy;

  /** They stop once {@code wanted} games have started. */
  SocketPlayers(BenchContext bench, int wanted, Latencies waits, Latencies moves) {
    this.waits = waits;
    this.moves = moves;
    this.bench = bench;
    this.wanted = wanted;
  }

  /** Gives each game's moves, all of which were acknowledged. */
  Future<Map<String, List<String>>> play(List<Account> accounts) {
    busy = accounts.size();
    accounts.forEach(
        account ->
            bench
                .api
                .oneSocket(account)
                .onFailure(done::tryFail)
                .onSuccess(socket -> players.add(new Player(account, socket))));
    return done.future().onComplete(any -> players.forEach(player -> player.socket.close()));
  }

  private final class Player {
    private final Account account;
    private final WebSocket socket;
    private List<String> script = List.of();
    private @Nullable String ticket;
    private long sentAt;
    private int seat;

    Player(Account account, WebSocket socket) {
      this.account = account;
      this.socket = socket;
      socket
          .textMessageHandler(text -> receive(new JsonObject(text)))
          .closeHandler(unused -> done.tryFail(new OperatorError("A socket was closed.")));
    }

    private void receive(JsonObject message) {
      switch (message.getString("type")) {
        case "ready", "rating" -> seek();
        case "ticket" -> ticketChanged(message.getJsonObject("ticket"));
        case "snapshot" -> start(message.getJsonObject("game"));
        case "move" -> {
          if (message.getInteger("seat") == seat) {
            moves.since(sentAt);
          }
          moveIfDue(message.getString("gameId"), message.getInteger("ply"));
        }
        case "error" -> {
          if (!message.getString("code").equals("already_matched")) {
            done.tryFail(new OperatorError("A command was refused: " + message));
          }
        }
        default -> {
          // A client ignores the types that it has no use for.
        }
      }
    }

    private void seek() {
      if (played.size() < wanted) {
        send(JsonObject.of("type", "seek"));
      } else {
        stop();
      }
    }

    private void ticketChanged(JsonObject now) {
      ticket = now.getString("status").equals("searching") ? now.getString("id") : null;
      if (now.getString("status").equals("cancelled")) {
        stop();
      }
      cancelIfEnough();
    }

    private void cancelIfEnough() {
      if (ticket != null && played.size() >= wanted) {
        socket.writeTextMessage(JsonObject.of("type", "cancelSeek", "ticketId", ticket).encode());
        ticket = null;
      }
    }

    private void start(JsonObject game) {
      waits.since(sentAt);
      String id = game.getString("id");
      script = played.computeIfAbsent(id, key -> ScriptedGame.script(played.size()));
      seat = account.seatIn(game);
      ticket = null;
      if (played.size() >= wanted) {
        players.forEach(Player::cancelIfEnough);
      }
      moveIfDue(id, game.getInteger("ply"));
    }

    private void moveIfDue(String game, int ply) {
      if (ply % 2 == seat && ply < script.size()) {
        send(JsonObject.of("type", "move", "gameId", game, "move", script.get(ply), "ply", ply));
      }
    }

    private void send(JsonObject command) {
      sentAt = System.nanoTime();
      socket.writeTextMessage(command.encode());
    }

    private void stop() {
      if (--busy == 0) {
        done.tryComplete(played);
      }
    }
  }
}
