package org.quoridor.engine.game;

import org.jspecify.annotations.Nullable;

/**
 * How a game ended.
 *
 * @param winner null if the game was aborted
 * @param culprit the seat that resigned, flagged, abandoned, aborted or did not show, if any
 */
public record Ending(Reason reason, @Nullable Integer winner, @Nullable Integer culprit) {}
