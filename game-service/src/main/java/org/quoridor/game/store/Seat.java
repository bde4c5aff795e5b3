package org.quoridor.game.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.bot.Level;

/** A place at the board: a player's, a bot's, or free. */
public record Seat(@Nullable UUID player, @Nullable Level bot, Lag lag) {
  public static final Seat FREE = new Seat(null, null, Lag.FRESH);

  public static Seat of(UUID player) {
    return new Seat(player, null, Lag.FRESH);
  }

  public static Seat of(Level bot) {
    return new Seat(null, bot, Lag.FRESH);
  }

  public boolean free() {
    return player == null && bot == null;
  }

  /** The same occupant, for a new game. */
  public Seat refreshed() {
    return with(Lag.FRESH);
  }

  Seat with(Lag next) {
    return new Seat(player, bot, next);
  }
}
