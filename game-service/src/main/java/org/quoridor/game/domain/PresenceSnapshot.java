package org.quoridor.game.domain;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * Who has a live connection to a game. A player who never had one is in neither collection.
 *
 * @param leftAt when each absent player's last connection closed, in play time
 */
public record PresenceSnapshot(Set<UUID> present, Map<UUID, PlayTime> leftAt) {
  public static final PresenceSnapshot NOBODY = new PresenceSnapshot(Set.of(), Map.of());

  public boolean connected(GameState game, int seat) {
    return Optional.ofNullable(game.seats().get(seat).player())
        .filter(present::contains)
        .isPresent();
  }

  public Optional<PlayTime> disconnectedAt(GameState game, int seat) {
    return Optional.ofNullable(game.seats().get(seat).player()).map(leftAt::get);
  }

  /** When an opponent can claim abandonment; empty unless the seat is disconnected on its turn. */
  public Optional<PlayTime> claimableAt(GameState game, int seat) {
    return disconnectedAt(game, seat)
        .filter(at -> game.play().awaits(seat) && game.players().size() > 1)
        .flatMap(at -> game.play().claimableAt(at.instant()))
        .map(PlayTime::new);
  }
}
