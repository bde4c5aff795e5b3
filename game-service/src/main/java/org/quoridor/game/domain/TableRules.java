package org.quoridor.game.domain;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Pace;
import org.quoridor.engine.game.Status;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.CommonError;

/** Decides who sits down at a waiting table. The game starts when the last seat is taken. */
public final class TableRules {
  private TableRules() {}

  /** Seats the player. {@code lot} is any random number, and selects among the free seats. */
  public static Decision join(GameState game, Seat player, int lot, PlayTime now) {
    return game.players().contains(player.player())
        ? Decision.UNCHANGED
        : seat(game, player, lot, now);
  }

  /** Whether the player would join a live table whose host is away. */
  public static boolean missesHost(
      GameState game, UUID player, Map<UUID, LastSeen> lastSeen, PlayTime now) {
    return game.pace() == Pace.LIVE
        && game.play().status() == Status.WAITING
        && !game.players().contains(player)
        && game.seats().stream()
            .anyMatch(
                seat ->
                    Objects.equals(seat.player(), game.origin().host())
                        && seat.isAway(lastSeen, now));
  }

  public static Decision addBot(GameState game, UUID player, Seat bot, int lot, PlayTime now) {
    return player.equals(game.origin().host())
        ? seat(game, bot, lot, now)
        : game.asSeatOf(
            player,
            seat -> new Decision.Refused(CommonError.FORBIDDEN, "Only the host may add a bot."));
  }

  private static Decision seat(GameState game, Seat occupant, int lot, PlayTime now) {
    List<Integer> free = game.freeSeats();
    if (free.isEmpty()) {
      return Decision.refused(GameError.TABLE_FULL);
    }
    if (game.play().over()) {
      return new Decision.Refused(GameError.GAME_OVER, "This table was closed, or has expired.");
    }
    GameState seated = game.with(free.get(Math.floorMod(lot, free.size())), occupant.agreed(now));
    return free.size() > 1
        ? Decision.updated(seated)
        : Decision.Changed.ofOpenGame(
            seated.with(seated.play().start(now.instant())), GameEvent.UPDATED);
  }
}
