package org.quoridor.game.store;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.game.Ply;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameState;

/**
 * A change to be written.
 *
 * @param before the game that was decided on, which must still be the stored one; null for a new
 *     game
 */
public record GameWrite(@Nullable GameState before, GameState after, Set<GameEvent> events) {
  public static GameWrite ofNew(GameState game) {
    return new GameWrite(null, game, Set.of(GameEvent.CREATED));
  }

  /** {@code now} is stored as the game's end, if the change ends it. */
  public static GameWrite of(GameState before, Decision.Changed change, Instant now) {
    return new GameWrite(
        before,
        change.events().contains(GameEvent.ENDED) ? change.game().endedAt(now) : change.game(),
        change.events());
  }

  int expectedVersion() {
    return before == null ? 0 : before.version();
  }

  List<Ply> newPlies() {
    return after.play().plies().subList(before == null ? 0 : before.ply(), after.ply());
  }

  boolean starts() {
    return after.play().started() && (before == null || !before.play().started());
  }

  boolean onlyRated() {
    return events.contains(GameEvent.RATED);
  }

  boolean onlyMoves() {
    return events.size() == 1 && events.contains(GameEvent.MOVED);
  }
}
