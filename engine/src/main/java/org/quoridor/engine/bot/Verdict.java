package org.quoridor.engine.bot;

import org.quoridor.engine.Move;

/** A played move compared with the best one. Scores are as in {@link Advice}. */
public record Verdict(Move best, double bestScore, double playedScore, Label label) {}
