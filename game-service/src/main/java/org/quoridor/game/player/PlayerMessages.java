package org.quoridor.game.player;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PresenceSnapshot;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.db.ServerClock;

/** Encodes the messages of a player's stream. */
@Singleton
class PlayerMessages {
  private final ObjectMapper json;
  private final GameViews views;
  private final ServerClock clock;

  PlayerMessages(ObjectMapper json, GameViews views, ServerClock clock) {
    this.json = json;
    this.views = views;
    this.clock = clock;
  }

  /** A {@code gameStart} or {@code gameFinish} message. */
  String game(String type, GameState game, Viewer viewer, PresenceSnapshot presence) {
    return withGame(message(type), game, viewer, presence);
  }

  /** A {@code yourTurn} or {@code turnOver} message. */
  String turn(String type, GameState game) {
    return message(type).put("gameId", game.id().toString()).toString();
  }

  String rematch(GameState game, Viewer viewer, PresenceSnapshot presence) {
    return withGame(
        message("rematch")
            .put("gameId", game.id().toString())
            .put("status", status(game.rematch())),
        game,
        viewer,
        presence);
  }

  /** A stored message for a stream that connects later. A ticket has been waiting since. */
  String replay(Notice notice) {
    JsonObject message = new JsonObject(notice.message());
    JsonObject ticket = message.getJsonObject("ticket");
    if (ticket != null) {
      ticket.put(
          "waitedMs",
          ticket.getLong("waitedMs") + Duration.between(notice.sentAt(), clock.now()).toMillis());
    }
    return message.encode();
  }

  String plain(String type) {
    return message(type).toString();
  }

  private static String status(Rematch rematch) {
    if (rematch.gameId() != null) {
      return "accepted";
    }
    if (rematch.open()) {
      return "offered";
    }
    if (rematch.declinedBy() != null) {
      return "declined";
    }
    return rematch.lapsed() ? "lapsed" : "withdrawn";
  }

  private String withGame(
      ObjectNode message, GameState game, Viewer viewer, PresenceSnapshot presence) {
    return message.set("game", json.valueToTree(views.summary(game, viewer, presence))).toString();
  }

  private ObjectNode message(String type) {
    return json.createObjectNode().put("type", type);
  }
}
