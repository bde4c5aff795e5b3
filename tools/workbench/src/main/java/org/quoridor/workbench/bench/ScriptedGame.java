package org.quoridor.workbench.bench;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.engine.Move;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.SimpleBot;

/** A game whose moves are computed in advance. Use it only on the event loop. */
final class ScriptedGame {
  static final String MOVE = "{\"type\":\"move\"";
  private static final String PLY = "\"ply\":";

  /**
   * Classic games with walls, played to the goal. None is so short that a crowd's run outlasts it.
   */
  private static final List<List<String>> SCRIPTS =
      IntStream.iterate(0, seed -> seed + 1)
          .mapToObj(seed -> SimpleBot.game(new Random(seed)).stream().map(Move::toString).toList())
          .filter(moves -> moves.size() >= 30)
          .limit(250)
          .toList();

  private final BenchContext bench;
  private final String id;
  private final List<Account> seats;
  private final List<String> script;
  private final WebSocket[] sockets = new WebSocket[2];
  private Promise<Void> told = Promise.promise();
  private Future<Void> last = Future.succeededFuture();
  private int acknowledged;

  private ScriptedGame(BenchContext bench, String id, List<Account> seats, List<String> script) {
    this.bench = bench;
    this.id = id;
    this.seats = seats;
    this.script = script;
  }

  /**
   * Starts a game for each pair of the players. With gateways, each player opens a socket through
   * one.
   */
  static List<ScriptedGame> start(BenchContext bench, List<Account> players, List<URI> gateways) {
    return bench.load.all(
        players.size() / 2,
        LoadGenerator.AT_ONCE,
        number ->
            openTable(bench, players.subList(2 * number, 2 * number + 2), number)
                .compose(game -> game.connectBoth(gateways, number)));
  }

  /**
   * Connects the two players of a game that has started, in seat order, to play at most so many
   * moves.
   */
  static Future<ScriptedGame> join(
      BenchContext bench, String id, List<Account> seats, int number, int plies) {
    List<String> script = script(number);
    return new ScriptedGame(bench, id, seats, script.subList(0, Math.min(plies, script.size())))
        .connectBoth(List.of(bench.stack.url()), number);
  }

  private static Future<ScriptedGame> openTable(
      BenchContext bench, List<Account> seats, int number) {
    List<String> script = script(number);
    return bench
        .api
        .submit("/games", seats.get(0), JsonObject.of("opponent", "friend", "seat", 0))
        .map(table -> "/tables/" + table.getString("code") + "/join")
        .compose(join -> bench.api.submit(join, seats.get(1), JsonObject.of()))
        .map(game -> new ScriptedGame(bench, game.getString("id"), seats, script));
  }

  private Future<ScriptedGame> connectBoth(List<URI> gateways, int number) {
    if (gateways.isEmpty()) {
      return Future.succeededFuture(this);
    }
    // Opened together, so that the gateway's round robin sends them to different replicas.
    URI gateway = gateways.get(number % gateways.size());
    return Future.all(connect(0, gateway), connect(1, gateway)).map(this);
  }

  private Future<Void> connect(int seat, URI gateway) {
    Promise<Void> snapshot = Promise.promise();
    return bench
        .api
        .socket(gateway, id, seats.get(seat))
        .compose(
            socket -> {
              sockets[seat] = socket.exceptionHandler(reportedByItsClosing -> {});
              socket.closeHandler(
                  unused -> {
                    snapshot.tryFail(new OperatorError("A socket was closed before its snapshot."));
                    told.tryFail(new OperatorError("A socket was closed during play."));
                  });
              socket.textMessageHandler(
                  message -> {
                    snapshot.tryComplete();
                    receive(seat, message);
                  });
              return snapshot.future();
            });
  }

  private void receive(int seat, String message) {
    if (message.startsWith(MOVE)) {
      int start = message.indexOf(PLY) + PLY.length();
      int ply = Integer.parseInt(message, start, message.indexOf(',', start), 10);
      if (ply == acknowledged + 1 && ply % 2 == seat) {
        acknowledged = ply;
        told.tryComplete();
      }
    } else if (message.startsWith("{\"type\":\"error\"")) {
      told.tryFail(new OperatorError("A move was refused: " + message));
    }
  }

  /**
   * Plays the next move once the one before is through, and completes when the opponent has been
   * told.
   */
  Future<Void> move() {
    last = last.compose(before -> sockets[0] == null ? post() : send());
    return last;
  }

  private Future<Void> send() {
    told = Promise.promise();
    sockets[acknowledged % 2].writeTextMessage(
        MOVE + ",\"move\":\"" + script.get(acknowledged) + "\"," + PLY + acknowledged + "}");
    return told.future();
  }

  private Future<Void> post() {
    return bench
        .api
        .move(id, seats.get(acknowledged % 2), script.get(acknowledged), acknowledged)
        .map(
            reply -> {
              BenchContext.check(
                  reply.ok(), "a move was answered with " + reply.status() + " " + reply.body());
              return acknowledged++;
            })
        .mapEmpty();
  }

  /** Plays every move, each as soon as the last is known. */
  Future<Void> playOut(Latencies latencies) {
    long sentAt = System.nanoTime();
    return acknowledged == script.size()
        ? Future.succeededFuture()
        : move()
            .compose(
                done -> {
                  latencies.since(sentAt);
                  return playOut(latencies);
                });
  }

  String id() {
    return id;
  }

  /** Has the seat to move resign, unless the game is over already. */
  Future<Void> resignIfUnfinished() {
    return SCRIPTS.contains(script) ? Future.succeededFuture() : resign();
  }

  Future<Void> resign() {
    return bench
        .api
        .withRetries(() -> bench.api.resign(id, seats.get(acknowledged % 2)))
        .mapEmpty();
  }

  Future<Void> close() {
    return Future.join(Stream.of(sockets).filter(Objects::nonNull).map(WebSocket::close).toList())
        .<Void>mapEmpty()
        .otherwiseEmpty();
  }

  /**
   * Checks that each game has stored exactly the moves that were acknowledged, and returns their
   * number.
   */
  static long verify(BenchContext bench, List<ScriptedGame> games) {
    return verify(bench, acknowledgedMoves(games));
  }

  static long verify(BenchContext bench, Map<String, List<String>> acknowledged) {
    Map<String, List<String>> stored = bench.tables.moves(acknowledged.keySet().stream());
    acknowledged.forEach(
        (id, moves) ->
            BenchContext.check(
                moves.equals(stored.get(id)),
                "game " + id + " does not hold the acknowledged moves"));
    return acknowledged.values().stream().mapToLong(List::size).sum();
  }

  static Map<String, List<String>> acknowledgedMoves(List<ScriptedGame> games) {
    return games.stream()
        .collect(
            Collectors.toMap(game -> game.id, game -> game.script.subList(0, game.acknowledged)));
  }

  static List<String> script(int number) {
    return SCRIPTS.get(number % SCRIPTS.size());
  }
}
