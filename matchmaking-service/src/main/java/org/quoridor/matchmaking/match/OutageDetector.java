package org.quoridor.matchmaking.match;

import io.vertx.core.http.HttpClosedException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ProcessingException;
import jakarta.ws.rs.WebApplicationException;
import org.eclipse.microprofile.rest.client.inject.RestClient;

/** Asks game-service whether play is possible. Call it outside a transaction. */
@Singleton
public class OutageDetector {
  private final GameServiceClient games;

  OutageDetector(@RestClient GameServiceClient games) {
    this.games = games;
  }

  /** False during an outage of any part that games need, and while players reconnect after one. */
  public boolean playable() {
    try {
      return games.playStatus().playable();
    } catch (ProcessingException | WebApplicationException | HttpClosedException e) {
      return false;
    }
  }
}
