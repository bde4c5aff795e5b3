package org.quoridor.matchmaking.match;

import io.vertx.core.http.HttpClosedException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import java.util.Optional;
import org.eclipse.microprofile.rest.client.inject.RestClient;

/** Asks game-service whether play is possible. Call it outside a transaction. */
@Singleton
public class OutageDetector {
  private final GameServiceClient games;

  OutageDetector(@RestClient GameServiceClient games) {
    this.games = games;
  }

  /** Empty if no answer came in time. game-service may then be down, or only busy. */
  public Optional<PlayStatus> status() {
    try {
      return Optional.of(games.playStatus());
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      return Optional.empty();
    }
  }
}
