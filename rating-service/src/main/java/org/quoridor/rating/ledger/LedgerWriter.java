package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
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
    Map<UUID, PlayerRecord> records = new HashMap<>(ratings.records(LedgerEntity.playersOf(lines)));
    for (LedgerEntity line : lines) {
      LedgerEntity.Pair before =
          new LedgerEntity.Pair(
              records.getOrDefault(line.winnerId, rules.newcomer()),
              records.getOrDefault(line.loserId, rules.newcomer()));
      LedgerEntity.Pair after = change.apply(before, line);
      line.setRatings(before, after);
      records.put(line.winnerId, after.winner());
      records.put(line.loserId, after.loser());
    }
    ledger.insert(lines);
    ratings.save(records);
    lines.forEach(line -> outbox.publish(line.toEvent()));
  }
}
