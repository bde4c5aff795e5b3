package org.quoridor.matchmaking.match;

import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.api.StreamMessage;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;

/**
 * Tells players, through their streams in game-service, that a ticket, a challenge or a tournament
 * has changed.
 */
@Singleton
public class StreamNotifier {
  private final Outbox outbox;
  private final ServerClock clock;

  StreamNotifier(Outbox outbox, ServerClock clock) {
    this.outbox = outbox;
    this.clock = clock;
  }

  /** Publishes a message in the current transaction. */
  public void send(List<UUID> players, UUID id, int version, boolean open, StreamMessage message) {
    outbox.publish(notice(players, id, version, open, message));
  }

  /** A message about the subject with this id, as game-service takes it. */
  public Event.PlayersNotified notice(
      List<UUID> players, UUID id, int version, boolean open, StreamMessage message) {
    return new Event.PlayersNotified(
        players, message.type() + ":" + id, version, open, Json.encode(message), clock.now());
  }
}
