package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingKey;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Adds lines to the ledger, with their ratings and events. The caller has locked their players'
 * ratings.
 */
@Singleton
class LedgerWriter {

  private final RatingRepository ratings;
  private final RatingRules rules;
  private final Outbox outbox;
  private final LedgerLineRepository ledger;

  LedgerWriter(
      RatingRepository ratings, RatingRules rules, Outbox outbox, LedgerLineRepository ledger) {
    this.ratings = ratings;
    this.rules = rules;
    this.outbox = outbox;
    this.ledger = ledger;
  }

  /** Applies the lines in order. A player may be in several. */
  void add(
      List<LedgerEntity> lines,
      BiFunction<LedgerEntity.Pair, LedgerEntity, LedgerEntity.Pair> change) {
    Map<RatingKey, PlayerRecord> stored = ratings.records(LedgerEntity.playersOf(lines));
    Map<RatingKey, PlayerRecord> changed = new HashMap<>();
    Function<RatingKey, PlayerRecord> latest =
        key -> changed.getOrDefault(key, stored.getOrDefault(key, rules.newcomer()));
    for (LedgerEntity line : lines) {
      RatingKey winner = line.ratingOf(line.winnerId);
      RatingKey loser = line.ratingOf(line.loserId);
      LedgerEntity.Pair before = new LedgerEntity.Pair(latest.apply(winner), latest.apply(loser));
      LedgerEntity.Pair after = change.apply(before, line);
      line.setRatings(before, after);
      changed.put(winner, after.winner());
      changed.put(loser, after.loser());
    }
    ledger.insert(lines);
    ratings.save(changed);
    lines.forEach(line -> outbox.publish(line.toEvent()));
  }
}
