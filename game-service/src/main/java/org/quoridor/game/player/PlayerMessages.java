package org.quoridor.game.player;

import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Rematch;
import org.quoridor.game.view.GameViews;
import org.quoridor.game.view.Viewer;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.db.ServerClock;

/** Builds the messages of a player's stream. */
@Singleton
class PlayerMessages {
  private final GameViews views;
  private final ServerClock clock;

  PlayerMessages(GameViews views, ServerClock clock) {
    this.views = views;
    this.clock = clock;
  }

  StreamMessage start(GameState game, Viewer viewer) {
    return new PlayerMessage.GameStartMessage(game.id().toString(), views.summary(game, viewer));
  }

  StreamMessage finish(GameState game, Viewer viewer) {
    return new PlayerMessage.GameFinishMessage(game.id().toString(), views.summary(game, viewer));
  }

  StreamMessage rematch(GameState game, Viewer viewer) {
    return new PlayerMessage.RematchMessage(
        game.id().toString(), status(game.rematch()), views.summary(game, viewer));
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
}
