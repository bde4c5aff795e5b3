package org.quoridor.game.domain;

/**
 * The closest contact that a seat's player is known to have had. Presence is lost when the last
 * replica stops, and this says whose grace periods then begin anew. It is stored by its ordinal.
 */
public enum Contact {
  REQUESTS,
  /** They had a stream open when they took the seat or moved. */
  STREAM,
  /** They had been connected to the game when they moved. */
  BOARD
}
