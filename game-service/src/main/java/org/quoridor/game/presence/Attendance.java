package org.quoridor.game.presence;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.quoridor.game.store.StoredGame;

/**
 * Who has a live connection to a game. A player who never had one is in neither collection.
 *
 * @param leftAt when each absent player's last connection closed, in play time
 */
public record Attendance(Set<UUID> present, Map<UUID, Instant> leftAt) {
  public static final Attendance NOBODY = new Attendance(Set.of(), Map.of());

  public boolean connected(StoredGame game, int seat) {
    return Optional.ofNullable(game.seats().get(seat).player())
        .filter(present::contains)
        .isPresent();
  }

  public Optional<Instant> disconnectedAt(StoredGame game, int seat) {
    return Optional.ofNullable(game.seats().get(seat).player()).map(leftAt::get);
  }

  /** When an opponent can claim against the seat; empty unless it is absent on its own turn. */
  public Optional<Instant> claimableAt(StoredGame game, int seat) {
    return disconnectedAt(game, seat)
        .filter(at -> game.play().awaits(seat) && game.players().size() > 1)
        .flatMap(game.play()::claimableAt);
  }
}
