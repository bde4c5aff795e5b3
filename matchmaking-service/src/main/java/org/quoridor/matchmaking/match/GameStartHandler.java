package org.quoridor.matchmaking.match;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;

/**
 * Passes on the starts of tables and rematches. Each source of proposals does that for its own
 * games.
 */
@Singleton
class GameStartHandler {
  private final jakarta.enterprise.event.Event<PlayersEngaged> observers;

  GameStartHandler(jakarta.enterprise.event.Event<PlayersEngaged> observers) {
    this.observers = observers;
  }

  void on(@Observes EventBatch batch) {
    for (Event.GameStarted game : batch.of(Event.GameStarted.class)) {
      if (!game.proposed()) {
        observers.fire(
            new PlayersEngaged(
                game.gameId(),
                Objects.requireNonNull(game.players()),
                game.exclusive(),
                Objects.requireNonNull(game.startedAt())));
      }
    }
  }
}
