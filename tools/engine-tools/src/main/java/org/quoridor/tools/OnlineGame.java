package org.quoridor.tools;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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

  private final ServerClient server;
  private final SupervisedEngine engine;
  private final Consumer<String> log;
  private final String path;
  private final String playerId;
  private int seat = -1;

  OnlineGame(
      ServerClient server,
      SupervisedEngine engine,
      Consumer<String> log,
      String id,
      String playerId) {
    this.server = server;
    this.engine = engine;
    this.log = log;
    this.path = "/games/" + id;
    this.playerId = playerId;
  }

  void play() {
    server.follow(path + "/events", this::handle);
  }

  private boolean handle(JsonNode message) {
    JsonNode game = message.path("game");
    if (game.isObject()) {
      seat =
          IntStream.range(0, game.path("seats").size())
              .filter(at -> game.path("seats").path(at).path("playerId").asText().equals(playerId))
              .findFirst()
              .orElse(-1);
    }
    String type = message.path("type").asText();
    if (type.equals("end")) {
      String result =
          game.path("winner").isNull()
              ? "Aborted"
              : game.path("winner").asInt() == seat ? "Won" : "Lost";
      log.accept(
          "%s %s: %s.".formatted(result, game.path("id").asText(), game.path("reason").asText()));
      return false;
    }
    // Pings also prompt a look, so a move that the server refused is made afresh.
    if (!type.equals("move") || message.path("turn").asInt(-1) == seat) {
      try {
        moveIfDue(server.get(path));
      } catch (ServerClient.Refused refusal) {
        log.accept(String.valueOf(refusal.getMessage()));
      }
    }
    return true;
  }

  private void moveIfDue(JsonNode game) {
    JsonNode offer = game.path("takebackOffer");
    if (offer.isObject() && !offer.path("declined").asBoolean()) {
      server.delete(path + "/takeback");
    }
    if (game.path("status").asText().equals("playing") && game.path("turn").asInt() == seat) {
      server.post(
          path + "/moves",
          Map.of("move", choose(game).toString(), "ply", game.path("ply").asInt()));
    }
  }

  private Move choose(JsonNode game) {
    Setup setup =
        Setup.find(
                Mode.valueOf(game.path("mode").asText().toUpperCase(Locale.ROOT)),
                game.path("size").asInt(),
                game.path("seats").size())
            .orElseThrow();
    Position start = Position.start(setup);
    if (setup.mode() != Mode.CLASSIC
        || setup.players() != 2
        || !start.toString().equals(game.path("startPosition").asText())) {
      // QTP cannot describe this game.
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
