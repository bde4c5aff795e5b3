package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.function.UnaryOperator;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Adds a line to the ledger, with its two ratings and its event. The caller holds the ratings'
 * lock.
 */
@Singleton
class LedgerWriter {
  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final Outbox outbox;

  LedgerWriter(RatingRepository ratings, LedgerRepository ledger, Outbox outbox) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.outbox = outbox;
  }

  void add(LedgerEntity line, UnaryOperator<LedgerEntity.Pair> change) {
    LedgerEntity.Pair before =
        new LedgerEntity.Pair(ratings.recordOf(line.winnerId), ratings.recordOf(line.loserId));
    LedgerEntity.Pair after = change.apply(before);
    line.setRatings(before, after);
    ledger.persist(line);
    ratings.save(line.winnerId, after.winner());
    ratings.save(line.loserId, after.loser());
    outbox.publish(line.toEvent());
  }
}
