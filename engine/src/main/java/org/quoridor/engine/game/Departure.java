package org.quoridor.engine.game;

/**
 * A seat's leaving a game of three or four.
 *
 * @param ply how many plies had been played
 */
public record Departure(int seat, int ply, Reason reason) {}
