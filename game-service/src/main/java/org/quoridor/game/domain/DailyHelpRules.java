package org.quoridor.game.domain;

import java.util.List;
import org.quoridor.engine.Position;
import org.quoridor.engine.Reachability;
import org.quoridor.engine.Symmetry;
import org.quoridor.engine.bot.Assessment;

/** Says which positions are too near a daily game's for its players to ask the engine about. */
public final class DailyHelpRules {
  private static final int PLIES_BEFORE = 2;
  private static final int PLIES_AFTER = 6;

  private DailyHelpRules() {}

  /**
   * The positions that a rated or tournament game protects: its own, in each mirror image. It
   * protects none in the opening.
   */
  public static List<Position> protectedBy(GameState game) {
    Position position = game.play().position();
    return game.play().over() || game.ply() < Assessment.OPENING_PLIES
        ? List.of()
        : Symmetry.allOf(position.setup()).stream().map(symmetry -> symmetry.of(position)).toList();
  }

  /** The usual start is near nothing, although pawns can walk back to it. */
  public static boolean isNear(Position asked, Position played) {
    return (Reachability.leadsTo(played, asked, PLIES_AFTER)
            || Reachability.leadsTo(asked, played, PLIES_BEFORE))
        && !asked.equals(Position.start(asked.setup()));
  }
}
