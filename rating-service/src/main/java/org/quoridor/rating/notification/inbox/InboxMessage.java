package org.quoridor.rating.notification.inbox;

import io.vertx.core.json.Json;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.extensions.Extension;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.quoridor.contracts.Event;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.events.Outbox;

/** Tells a player's open pages to count again. */
@Schema(
    description =
        "The player's unread notifications have changed: read `GET /notifications` again.")
@Extension(name = StreamMessage.STREAMS, value = StreamMessage.ABOUT_A_PLAYER)
public record InboxMessage() implements StreamMessage {
  private static final int PLAYERS_PER_EVENT = 500;

  /** Has game-service send it to the players' streams. Call it in a transaction. */
  public static void send(List<UUID> players, Outbox outbox, Instant now) {
    for (int from = 0; from < players.size(); from += PLAYERS_PER_EVENT) {
      outbox.publish(
          new Event.PlayersNotified(
              players.subList(from, Math.min(players.size(), from + PLAYERS_PER_EVENT)),
              "inbox:" + UUID.randomUUID(),
              1,
              false,
              Json.encode(new InboxMessage()),
              now));
    }
  }
}
