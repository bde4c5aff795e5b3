package org.quoridor.rating.fairplay;

import java.time.Instant;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.RatingCategory;

/**
 * One player's side of an analysed game, with its line in the ledger. Ratings are from before the
 * game.
 */
record AnalysedGame(
    UUID id,
    RatingCategory category,
    Instant endedAt,
    UUID opponent,
    boolean won,
    boolean thrown,
    double rating,
    double opponentRating,
    double ratingChange,
    Event.GameAnalysed.SeatAnalysis analysis) {}
