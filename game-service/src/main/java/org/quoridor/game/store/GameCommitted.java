package org.quoridor.game.store;

import java.util.Set;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameState;

/** Fired after a change is committed. Observers must return at once, and not use the database. */
public record GameCommitted(GameState game, Set<GameEvent> events) {
  public boolean onlyMoves() {
    return events.size() == 1 && events.contains(GameEvent.MOVED);
  }
}
