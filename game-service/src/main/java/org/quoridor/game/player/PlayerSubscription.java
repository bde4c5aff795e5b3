package org.quoridor.game.player;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The state kept for each connection to a player's stream. */
final class PlayerSubscription {
  /** How the client reaches the server, for links. */
  final String baseUrl;

  /** The player whose topic it is subscribed to. */
  volatile @Nullable UUID player;

  /** It has been sent what was open, and now gets each change. Only the hub's thread uses it. */
  boolean ready;

  PlayerSubscription(String baseUrl) {
    this.baseUrl = baseUrl;
  }
}
