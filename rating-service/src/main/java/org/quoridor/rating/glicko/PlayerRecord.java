package org.quoridor.rating.glicko;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A player's rating as of their last rated game, and their counts of games and wins. */
public record PlayerRecord(Rating rating, int games, int wins, @Nullable Instant lastPlayedAt) {}
