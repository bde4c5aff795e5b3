package org.quoridor.game.internal;

import io.quarkus.security.Authenticated;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.auth.Caller;
import org.quoridor.game.store.Participants;

/** For matchmaking-service, which asks with the player's own token. Not served by the gateway. */
@Path("/internal/v1/queue-game")
public class QueueGameResource {
  private final Participants participants;
  private final Caller caller;

  QueueGameResource(Participants participants, Caller caller) {
    this.participants = participants;
    this.caller = caller;
  }

  /** The queue game that the caller is playing, if any. */
  public record QueueGame(@Nullable UUID gameId) {}

  @GET
  @Authenticated
  public QueueGame get() {
    return new QueueGame(participants.queueGameOf(caller.player().id()).orElse(null));
  }
}
