package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Mode;
import org.quoridor.engine.Move;
import org.quoridor.engine.MoveNotation;
import org.quoridor.engine.Position;
import org.quoridor.engine.PositionNotation;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;

/** Plays one game on the server to its end. */
final class OnlineGame {
  /** Stands in for the clock of an untimed game. */
  private static final Duration UNTIMED = Duration.ofMinutes(10);

  private static final Set<String> PASSING = Set.of("unavailable", "rate_limited");

  private final ServerClient server;
  private final SupervisedEngine engine;
  private final Consumer<String> log;
  private final String id;
  private final BotSocket socket;
  private final String playerId;
  private int seat = -1;

  /** The last snapshot, with the moves since. Its {@code position} is the snapshot's. */
  private ObjectNode game = ServerClient.JSON.createObjectNode();

  /** The game has been acted on as it stands, or a new snapshot is awaited. */
  private boolean answered = true;

  /** It is sent again if it was lost, so that the engine thinks only once. */
  private @Nullable Chosen chosen;

  private record Chosen(Move move, int ply, int takebacks) {}

  OnlineGame(
      ServerClient server,
      BotSocket socket,
      SupervisedEngine engine,
      Consumer<String> log,
      String id,
      String playerId) {
    this.server = server;
    this.engine = engine;
    this.log = log;
    this.id = id;
    this.socket = socket;
    this.playerId = playerId;
  }

  void play(Mailbox messages) {
    subscribe();
    try {
      while (read(messages.take())) {
        if (!answered && messages.isEmpty()) {
          answered = true;
          act();
        }
      }
    } finally {
      socket.send(Map.of("type", "unsubscribe", "gameId", id));
    }
  }

  /** The answer is a snapshot. */
  private void subscribe() {
    answered = true;
    socket.send(Map.of("type", "subscribe", "gameId", id));
  }

  /** Returns false once the game is over. */
  private boolean read(JsonNode message) {
    switch (message.path("type").asText()) {
      case "snapshot" -> replace((ObjectNode) message.path("game"));
      case "move" -> advance(message);
      case "error" -> refused(message);
      case "ready" -> subscribe();
      case "ping" -> {
        // A move or a subscription that was refused is made afresh.
        if (answered && (game.isEmpty() || ownTurn())) {
          subscribe();
        }
      }
      case "end" -> {
        JsonNode winner = message.at("/game/winner");
        String result = winner.isNull() ? "Aborted" : winner.asInt() == seat ? "Won" : "Lost";
        log.accept("%s %s: %s.".formatted(result, id, message.at("/game/reason").asText()));
        return false;
      }
      default -> {}
    }
    return true;
  }

  private void replace(ObjectNode snapshot) {
    game = snapshot;
    seat =
        IntStream.range(0, game.path("seats").size())
            .filter(at -> game.path("seats").path(at).path("playerId").asText().equals(playerId))
            .findFirst()
            .orElse(-1);
    answered = false;
  }

  private void advance(JsonNode move) {
    if (game.isEmpty() || move.path("version").asInt() <= game.path("version").asInt()) {
      return;
    }
    Stream.of("version", "ply", "turn", "firstMoveInMs")
        .forEach(field -> game.set(field, move.get(field)));
    game.putNull("takebackOffer").withArrayProperty("moves").add(move.path("move"));
    if (ownTurn()) {
      ((ObjectNode) game.path("seats").path(seat)).set("clockMs", move.path("clocksMs").path(seat));
      answered = false;
      if (!describedByQtp()) {
        subscribe();
      }
    }
  }

  private void refused(JsonNode error) {
    if (PASSING.contains(error.path("code").asText())) {
      LockSupport.parkNanos(ServerClient.RETRY.toNanos());
      subscribe();
    } else {
      chosen = null;
      log.accept(error.path("detail").asText());
    }
  }

  private boolean ownTurn() {
    return game.path("turn").isInt() && game.path("turn").asInt() == seat;
  }

  private void act() {
    JsonNode offer = game.path("takebackOffer");
    if (offer.isObject() && !offer.path("declined").asBoolean()) {
      server.delete("/games/" + id + "/takeback");
    }
    if (ownTurn()) {
      int ply = game.path("ply").asInt();
      int takebacks = game.path("takebacks").asInt();
      if (chosen == null || chosen.ply() != ply || chosen.takebacks() != takebacks) {
        chosen = new Chosen(choose(), ply, takebacks);
      }
      socket.send(
          Map.of(
              "type",
              "move",
              "gameId",
              id,
              "move",
              chosen.move().toString(),
              "ply",
              ply,
              "takebacks",
              takebacks));
    }
  }

  private boolean describedByQtp() {
    return Setup.find(Mode.CLASSIC, game.path("size").asInt(), 2)
        .filter(
            setup ->
                game.path("mode").asText().equals("classic")
                    && Position.start(setup).toString().equals(game.path("startPosition").asText()))
        .isPresent();
  }

  private Move choose() {
    Setup setup =
        Setup.find(
                Mode.valueOf(game.path("mode").asText().toUpperCase(Locale.ROOT)),
                game.path("size").asInt(),
                game.path("seats").size())
            .orElseThrow();
    Position start =
        PositionNotation.parse(setup, game.path("startPosition").asText()).orElseThrow();
    if (!describedByQtp()) {
      return SupervisedEngine.stepForward(
          PositionNotation.parse(setup, game.path("position").asText()).orElseThrow());
    }
    Game played = UntimedGames.from(start);
    for (JsonNode move : game.path("moves")) {
      played =
          UntimedGames.play(played, MoveNotation.parse(move.asText()).orElseThrow()).orElseThrow();
    }
    long clockMs = game.path("seats").path(seat).path("clockMs").asLong(UNTIMED.toMillis());
    return engine.move(
        played,
        Duration.ofMillis(Math.min(clockMs, game.path("firstMoveInMs").asLong(clockMs))),
        Duration.ofSeconds(game.path("clock").path("incrementSeconds").asLong()));
  }
}
