package org.quoridor.rating.glicko;

/** A Glicko-2 rating, on the familiar scale where a new player is 1500. */
public record Rating(double value, double deviation, double volatility) {}
