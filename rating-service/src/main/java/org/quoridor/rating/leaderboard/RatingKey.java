package org.quoridor.rating.leaderboard;

import java.util.UUID;
import org.quoridor.contracts.RatingCategory;

/** Names one of a player's ratings. */
public record RatingKey(UUID player, RatingCategory category) {}
