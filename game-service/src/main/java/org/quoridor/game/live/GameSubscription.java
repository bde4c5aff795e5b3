package org.quoridor.game.live;

import org.jspecify.annotations.Nullable;
import org.quoridor.platform.presence.Visit;

/** The state kept for each subscriber to a game. */
public final class GameSubscription {
  final boolean wantsLegalMoves;
  final boolean endsWithTheGame;

  /** How the client reaches the server, for links. */
  final String baseUrl;

  /** The presence that it counts as. Only the hub's thread uses it. */
  @Nullable Visit visit;

  /**
   * The server made it, and the client has not moved on it. Ending it then does not count as
   * leaving the game.
   */
  volatile boolean unused;

  /** The client has unsubscribed. Only the hub's thread uses it. */
  boolean declined;

  public GameSubscription(boolean wantsLegalMoves, boolean endsWithTheGame, String baseUrl) {
    this.wantsLegalMoves = wantsLegalMoves;
    this.endsWithTheGame = endsWithTheGame;
    this.baseUrl = baseUrl;
    unused = endsWithTheGame;
  }
}
