package org.quoridor.matchmaking.queue;

enum TicketStatus {
  SEARCHING,
  /** Paired, and waiting for game-service to make the game. Clients still see it as searching. */
  PROPOSED,
  MATCHED,
  CANCELLED,
  EXPIRED;

  boolean open() {
    return this == SEARCHING || this == PROPOSED;
  }
}
