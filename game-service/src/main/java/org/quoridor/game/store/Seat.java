package org.quoridor.game.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A place at the board; the player is null while it is free. */
public record Seat(@Nullable UUID player, Lag lag) {
  public static final Seat FREE = new Seat(null, Lag.FRESH);

  public static Seat of(UUID player) {
    return new Seat(player, Lag.FRESH);
  }

  /** The same occupant, for a new game. */
  public Seat refreshed() {
    return new Seat(player, Lag.FRESH);
  }
}
