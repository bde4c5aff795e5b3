package org.quoridor.workbench.chaos;

import io.vertx.core.json.JsonObject;
import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.Account;
import org.quoridor.workbench.client.Api;
import org.quoridor.workbench.client.GameStream;
import org.quoridor.workbench.client.Reply;
import org.quoridor.workbench.client.SimpleBot;

/**
 * One player's side of a game, known only from its socket or event stream. It reconnects after a
 * close or a long silence, and repeats the move that had no answer.
 */
final class StreamedGame {
  /** Pings come every 10 s, and no injected hang lasts another 10. */
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);

  private static final Set<String> EXPECTED_ERRORS = Set.of("unavailable", "game_over");

  private final Api api;
  private final Account me;
  private final String id;
  private final Transport transport;
  private final Random random;
  private final ClientLog clientLog;
  private final IntPredicate resigns;

  private Position position = Position.start(Setup.STANDARD);
  private int ply;
  private int seat;
  private boolean over;

  /** The move for this ply. A retry must send the same move, as the first may have been played. */
  private @Nullable Move chosen;

  /** False until a connection's snapshot has come, and while a move waits for its answer. */
  private boolean mayMove;

  StreamedGame(
      Api api,
      Account me,
      String id,
      Transport transport,
      Random random,
      ClientLog clientLog,
      IntPredicate resigns) {
    this.api = api;
    this.me = me;
    this.id = id;
    this.transport = transport;
    this.random = random;
    this.clientLog = clientLog;
    this.resigns = resigns;
  }

  /** Returns once a stream has told of the end. */
  void play(PlayerSocket own) {
    while (!over) {
      if (transport == Transport.ONE_SOCKET) {
        own.open().send(JsonObject.of("type", "subscribe", "gameId", id));
        follow(own.open());
        if (over) {
          own.open().send(JsonObject.of("type", "unsubscribe", "gameId", id));
        } else {
          own.close();
        }
      } else {
        (transport == Transport.SOCKET
                ? GameStream.socket(api, id, me)
                : GameStream.events(api, id, me))
            .ifPresent(
                stream -> {
                  try (stream) {
                    follow(stream);
                  }
                });
      }
      if (!over) {
        Processes.pause(Player.RETRY);
      }
    }
  }

  private void follow(GameStream stream) {
    mayMove = false;
    boolean snapshotCame = false;
    long heardAt = System.nanoTime();
    while (!over) {
      Optional<JsonObject> message = stream.poll(Player.THINK);
      if (message.isPresent()) {
        heardAt = System.nanoTime();
        if (message.get().getString("type").equals("closed")) {
          clientLog.reconnects.incrementAndGet();
          return;
        }
        if (id.equals(
            message.get().getString("gameId", transport == Transport.ONE_SOCKET ? "" : id))) {
          snapshotCame |= message.get().getString("type").equals("snapshot");
          if (snapshotCame) {
            read(message.get());
          } else if (message.get().containsKey("code")) {
            refused(message.get());
            return;
          }
        }
      } else if (System.nanoTime() - heardAt > LONGEST_SILENCE.toNanos()) {
        reportUnexpected("a dead stream stayed open");
        return;
      } else {
        act(stream);
      }
    }
  }

  private void read(JsonObject message) {
    switch (message.getString("type")) {
      case "snapshot" -> replace(message.getJsonObject("game"));
      case "move" -> advance(message.getInteger("ply"), message.getString("move"));
      case "end" -> {
        clientLog.results.add(ClientLog.Result.of(message.getJsonObject("game")));
        over = true;
      }
      case "error" -> refused(message);
      default -> {
        // A client ignores the types that it has no use for, or does not know.
      }
    }
  }

  private void replace(JsonObject game) {
    if (game.getInteger("ply") < ply) {
      reportUnexpected("a snapshot went back from ply " + ply);
    }
    if (game.getInteger("ply") != ply) {
      chosen = null;
    }
    ply = game.getInteger("ply");
    position = SimpleBot.positionOf(game);
    seat = me.seatIn(game);
    mayMove = game.getString("status").equals("playing");
  }

  private void advance(int newPly, String move) {
    clientLog.moves.add(new ClientLog.Acknowledged(id, newPly - 1, move));
    if (newPly > ply + 1) {
      throw new IllegalStateException("a stream skipped ply " + (ply + 1) + " of game " + id);
    }
    if (newPly == ply + 1) {
      if (position.turn() == seat) {
        clientLog.transports.add(transport);
      }
      position = position.play(MoveNotation.parse(move).orElseThrow()).orElseThrow();
      ply = newPly;
      chosen = null;
      mayMove = position.winner().isEmpty();
    }
  }

  private void refused(JsonObject problem) {
    if (!EXPECTED_ERRORS.contains(problem.getString("code"))) {
      reportUnexpected(problem.encode());
    }
    mayMove = problem.getString("code").equals("unavailable") && position.winner().isEmpty();
  }

  private void act(GameStream stream) {
    // Keep unread input in flight, so that killing the service resets the connection.
    stream.ping();
    if (resigns.test(ply)) {
      check(api.await(() -> api.resign(id, me)));
    } else if (mayMove && position.turn() == seat && !position.mustPass()) {
      Move move = chosen == null ? SimpleBot.choose(position, random) : chosen;
      chosen = move;
      if (transport != Transport.EVENTS) {
        stream.send(
            JsonObject.of("type", "move", "gameId", id, "move", move.toString(), "ply", ply));
        mayMove = false;
      } else {
        Reply reply = check(api.await(() -> api.move(id, me, move, ply)));
        if (reply.ok()) {
          clientLog.moves.add(new ClientLog.Acknowledged(id, ply, move.toString()));
        }
        mayMove = reply.retryable();
      }
    }
  }

  private Reply check(Reply reply) {
    if (!reply.ok()
        && !reply.retryable()
        && !EXPECTED_ERRORS.contains(reply.json().getString("code"))) {
      reportUnexpected(reply.body().toString());
    }
    return reply;
  }

  private void reportUnexpected(String what) {
    clientLog.unexpected.add("%s, on %s in game %s: %s".formatted(me.name(), transport, id, what));
  }
}
