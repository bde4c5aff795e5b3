package org.quoridor.matchmaking.match;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/**
 * Tells players, through their streams in game-service, that a ticket, a challenge or a tournament
 * has changed.
 */
@Singleton
public class StreamNotifier {
  private final Outbox outbox;
  private final ObjectMapper json;
  private final ServerClock clock;

  StreamNotifier(Outbox outbox, ObjectMapper json, ServerClock clock) {
    this.outbox = outbox;
    this.json = json;
    this.clock = clock;
  }

  /** Publishes the message {@code {"type": type, type: view}} in the current transaction. */
  public void send(
      List<UUID> players, String type, UUID id, int version, boolean open, Object view) {
    String message =
        json.createObjectNode().put("type", type).set(type, json.valueToTree(view)).toString();
    outbox.publish(
        new Event.PlayersNotified(players, type + ":" + id, version, open, message, clock.now()));
  }
}
