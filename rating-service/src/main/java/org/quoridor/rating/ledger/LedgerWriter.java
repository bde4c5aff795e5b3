package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.quoridor.platform.db.Sql;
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
  private static final String INSERT =
      """
      insert into ledger (game_id, refund, correction, winner_id, loser_id, plies, at, flagged, winner_moved_first,
        winner_before, winner_after, winner_deviation, winner_volatility, winner_last_played_at, winner_exact,
        loser_before, loser_after, loser_deviation, loser_volatility, loser_last_played_at, loser_exact)
      select * from unnest((select ?::uuid[]), ?::bool[], ?::int[], ?::uuid[], ?::uuid[], ?::int[],
        ?::timestamptz[], ?::bool[], ?::bool[],
        ?::float8[], ?::float8[], ?::float8[], ?::float8[], ?::timestamptz[], ?::bool[],
        ?::float8[], ?::float8[], ?::float8[], ?::float8[], ?::timestamptz[], ?::bool[])
      """;

  private final RatingRepository ratings;
  private final RatingRules rules;
  private final Outbox outbox;
  private final Sql sql;

  LedgerWriter(RatingRepository ratings, RatingRules rules, Outbox outbox, Sql sql) {
    this.ratings = ratings;
    this.rules = rules;
    this.outbox = outbox;
    this.sql = sql;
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
    Object[] games =
        Sql.columns(
            lines,
            List.of(
                it -> it.gameId,
                it -> it.refund,
                it -> it.correction,
                it -> it.winnerId,
                it -> it.loserId,
                it -> it.plies,
                it -> it.at,
                it -> it.flagged,
                it -> it.winnerMovedFirst));
    sql.run(
        INSERT,
        Stream.of(games, columns(lines, line -> line.winner), columns(lines, line -> line.loser))
            .flatMap(Stream::of)
            .toArray());
    ratings.save(records);
    lines.forEach(line -> outbox.publish(line.toEvent()));
  }

  private static Object[] columns(
      List<LedgerEntity> lines, Function<LedgerEntity, LedgerSide> side) {
    return Sql.columns(
        lines.stream().map(side).toList(),
        List.of(
            it -> it.before,
            it -> it.after,
            it -> it.deviation,
            it -> it.volatility,
            it -> it.lastPlayedAt,
            it -> it.exact));
  }
}
