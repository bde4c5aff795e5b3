package org.quoridor.engine.bot;

import java.util.List;
import org.quoridor.engine.Move;

/** A played move compared with the best one. Scores and lines are as in {@link Advice}. */
public record Verdict(
    Move best,
    double bestScore,
    double playedScore,
    Label label,
    List<Move> bestLine,
    List<Move> playedLine) {}
