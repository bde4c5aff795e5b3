package org.quoridor.engine.game;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.quoridor.engine.Move;

/**
 * A move that was played.
 *
 * @param clock the mover's time after it; null in an untimed game
 */
public record Ply(int seat, Move move, @Nullable Duration clock) {}
