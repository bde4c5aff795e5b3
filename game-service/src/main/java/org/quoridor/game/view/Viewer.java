package org.quoridor.game.view;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.game.domain.GameState;

/**
 * Whom a game is shown to.
 *
 * @param baseUrl how they reach the server, for links
 */
public record Viewer(@Nullable UUID player, String baseUrl) {
  private static final Viewer SPECTATOR = new Viewer(null, "");

  /** This viewer if seated, else SPECTATOR, so that all spectators share one encoding. */
  public Viewer as(GameState game) {
    return seatedIn(game) ? this : SPECTATOR;
  }

  boolean seatedIn(GameState game) {
    return player != null && game.players().contains(player);
  }
}
