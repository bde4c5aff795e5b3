package org.quoridor.matchmaking.queue;

import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Peers;

/** Asks game-service, which decides who is playing, because its events may be on their way. */
@Singleton
class GameService {
  private final URI base;
  private final Peers peers;

  GameService(@ConfigProperty(name = "quoridor.game-url") URI base, Peers peers) {
    this.base = base;
    this.peers = peers;
  }

  /** The queue game that the owner of the token is playing. */
  Optional<String> queueGame(String authorization) {
    String answer =
        peers
            .get(base.resolve("/internal/v1/queue-game"), Map.of("Authorization", authorization))
            .orElseThrow(
                () ->
                    ErrorCode.UNAVAILABLE.because(
                        "game-service is not answering, and your last game may still be on."));
    return Optional.ofNullable(new JsonObject(answer).getString("gameId"));
  }

  /** What has come of a proposal. */
  enum Fate {
    STARTED,
    /** No game has come of it, and none can any more. */
    LAPSED,
    OPEN
  }

  /** The fate of a proposal made no later than the time; empty if game-service does not answer. */
  Optional<Fate> fateOf(UUID proposal, Instant proposedBy) {
    return peers
        .get(
            base.resolve(
                "/internal/v1/proposals/"
                    + proposal
                    + "?proposedByMillis="
                    + proposedBy.toEpochMilli()),
            Map.of())
        .map(answer -> Fate.valueOf(new JsonObject(answer).getString("fate")));
  }
}
