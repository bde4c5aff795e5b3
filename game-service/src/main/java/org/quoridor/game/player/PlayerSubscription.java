package org.quoridor.game.player;

import java.util.function.Consumer;
import org.quoridor.game.domain.GameState;

/** The state kept for each connection to a player's stream. */
public final class PlayerSubscription {
  /** How the client reaches the server, for links. */
  final String baseUrl;

  /** Called after {@code gameStart} for each live game. */
  final Consumer<GameState> onLiveGame;

  /** Whether the player counts as online while it is open. */
  final boolean showsOnline;

  /** It has been sent what was open, and now gets each change. Only the hub's thread uses it. */
  boolean ready;

  public PlayerSubscription(String baseUrl, boolean showsOnline, Consumer<GameState> onLiveGame) {
    this.showsOnline = showsOnline;
    this.baseUrl = baseUrl;
    this.onLiveGame = onLiveGame;
  }
}
