package org.quoridor.matchmaking.queue;

import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Peers;

/** Asks game-service, which decides who is playing, because its events may be on their way. */
@Singleton
class GameService {
  private final URI route;
  private final Peers peers;

  GameService(@ConfigProperty(name = "quoridor.game-url") URI base, Peers peers) {
    this.route = base.resolve("/internal/v1/queue-game");
    this.peers = peers;
  }

  /** The queue game that the owner of the token is playing. */
  Optional<String> queueGame(String authorization) {
    String answer =
        peers
            .get(route, Map.of("Authorization", authorization))
            .orElseThrow(
                () ->
                    ErrorCode.UNAVAILABLE.because(
                        "game-service is not answering, and your last game may still be on."));
    return Optional.ofNullable(new JsonObject(answer).getString("gameId"));
  }
}
