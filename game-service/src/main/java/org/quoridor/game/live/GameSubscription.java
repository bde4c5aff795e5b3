package org.quoridor.game.live;

import java.util.UUID;
import org.quoridor.game.domain.GameState;

/**
 * The state kept for each subscriber to a game.
 *
 * @param loaded the game as it was when the stream opened
 * @param baseUrl how the client reaches the server, for links
 */
record GameSubscription(GameState loaded, boolean wantsLegalMoves, String baseUrl) {
  UUID game() {
    return loaded.id();
  }
}
