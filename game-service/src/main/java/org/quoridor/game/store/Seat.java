package org.quoridor.game.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.players.Player;
import org.quoridor.engine.bot.Level;

/**
 * A place at the board: a player's, a bot's, or free.
 *
 * @param removal set if the server resigned for the player, because they were banned or erased
 */
public record Seat(
    @Nullable UUID player, @Nullable Level bot, Lag lag, Player.@Nullable Status removal) {
  public static final Seat FREE = new Seat(null, null, Lag.FRESH, null);

  public static Seat of(UUID player) {
    return new Seat(player, null, Lag.FRESH, null);
  }

  public static Seat of(Level bot) {
    return new Seat(null, bot, Lag.FRESH, null);
  }

  public boolean free() {
    return player == null && bot == null;
  }

  /** The same occupant, for a new game. */
  public Seat refreshed() {
    return new Seat(player, bot, Lag.FRESH, null);
  }

  public Seat removed(Player.Status why) {
    return new Seat(player, bot, lag, why);
  }

  Seat with(Lag next) {
    return new Seat(player, bot, next, removal);
  }
}
