package org.quoridor.engine.game;

/**
 * A player left a game of three or four.
 *
 * @param ply how many plies had been played
 */
public record Departure(int seat, int ply, Reason reason) {}
