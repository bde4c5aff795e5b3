package org.quoridor.game.domain;

import org.jspecify.annotations.Nullable;

/**
 * A registered player's rating at the start of a game.
 *
 * @param provisional null if that was not stored
 * @param change null until the game is rated
 */
public record SeatRating(int value, @Nullable Boolean provisional, @Nullable Integer change) {}
