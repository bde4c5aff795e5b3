package org.quoridor.workbench.chaos;

/** How a player follows a game and moves in it. */
enum Transport {
  /** Polls the game, and posts moves. */
  REST,
  /** Listens and moves on a WebSocket. */
  SOCKET,
  /** Listens to the event stream, and posts moves. */
  EVENTS,
  /** Seeks, listens and moves on the player's one socket. */
  ONE_SOCKET
}
