package org.quoridor.workbench.chaos;

import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What the server told its clients during a run, for the audit to compare with the database. */
public final class ClientLog {
  /** A move that was acknowledged, with the number played before it. */
  record Acknowledged(String game, int ply, String move) {}

  /** An ending that was shown; the winner is {@code "null"} if there is none. */
  record Result(String game, String winner, String reason) {
    static Result of(JsonObject game) {
      return new Result(
          game.getString("id"),
          String.valueOf(game.getInteger("winner")),
          game.getString("reason"));
    }
  }

  final Set<Acknowledged> moves = ConcurrentHashMap.newKeySet();
  final Set<Result> results = ConcurrentHashMap.newKeySet();

  /** Each settled challenge's id, and its game's or {@code "null"}. */
  final Set<List<String>> challenges = ConcurrentHashMap.newKeySet();

  /** Responses that no injected fault explains, such as a 500. */
  final Set<String> unexpected = ConcurrentHashMap.newKeySet();

  /** The transports over which a move was played. */
  final Set<Transport> transports = ConcurrentHashMap.newKeySet();

  final AtomicInteger reconnects = new AtomicInteger();

  /** How often a socket or an event stream closed before the end of its game. */
  public int reconnectCount() {
    return reconnects.get();
  }

  public int moveCount() {
    return moves.size();
  }

  public int gameCount() {
    return results.size();
  }
}
