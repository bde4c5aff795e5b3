package org.quoridor.rating.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.platform.db.Sql;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;

/** Recomputes ratings from the ledger with the current settings, in memory, a batch at a time. */
final class LedgerReplay {
  private static final String ENTRIES =
      """
      select *, case when refund then (
        select id from ledger game where game.game_id = ledger.game_id and not game.refund) end as refunded
      from ledger where id > ? order by id limit ?
      """;

  private static final String REWRITE =
      """
      update ledger set winner_before = new.winner_before, winner_after = new.winner_after,
        loser_before = new.loser_before, loser_after = new.loser_after
      from unnest(?::int8[], ?::float8[], ?::float8[], ?::float8[], ?::float8[])
        as new (id, winner_before, winner_after, loser_before, loser_after)
      where ledger.id = new.id and ledger.id between ? and ?
      """;

  private static final int ENTRIES_PER_PAGE = 4096;

  private final Map<UUID, PlayerRecord> records = new HashMap<>();

  /** Each entry's two rating changes, in pages by id, because any game may be refunded later. */
  private final Map<Long, double[]> changes = new HashMap<>();

  private final Sql sql;
  private final LedgerCalculator calculator;
  private final RatingRules rules;
  private final boolean rewrite;
  private long lastId;

  /** With {@code rewrite}, a stored entry that differs from its replay is corrected. */
  LedgerReplay(Sql sql, LedgerCalculator calculator, RatingRules rules, boolean rewrite) {
    this.sql = sql;
    this.calculator = calculator;
    this.rules = rules;
    this.rewrite = rewrite;
  }

  private record Row(LedgerEntity entry, long refunded) {}

  PlayerRecord recordOf(UUID player) {
    return records.getOrDefault(player, rules.newcomer());
  }

  /** The players in the entries replayed so far. */
  Set<UUID> players() {
    return records.keySet();
  }

  /**
   * Replays the next entries and returns them. Entries are written under one lock, so they commit
   * in id order, and none can appear before those already read.
   */
  List<LedgerEntity> next(int limit) {
    List<Row> rows = sql.list(ENTRIES, LedgerReplay::read, lastId, limit);
    List<LedgerEntity> differing = new ArrayList<>();
    for (Row row : rows) {
      List<Double> stored = ratingsIn(row.entry());
      replay(row);
      if (!stored.equals(ratingsIn(row.entry()))) {
        differing.add(row.entry());
      }
    }
    if (rewrite && !differing.isEmpty()) {
      sql.run(
          REWRITE,
          differing.stream().mapToLong(entry -> entry.id).toArray(),
          differing.stream().mapToDouble(entry -> entry.winnerBefore).toArray(),
          differing.stream().mapToDouble(entry -> entry.winnerAfter).toArray(),
          differing.stream().mapToDouble(entry -> entry.loserBefore).toArray(),
          differing.stream().mapToDouble(entry -> entry.loserAfter).toArray(),
          differing.get(0).id,
          lastId);
    }
    return rows.stream().map(Row::entry).toList();
  }

  private void replay(Row row) {
    LedgerEntity entry = row.entry();
    LedgerEntity.Pair before =
        new LedgerEntity.Pair(recordOf(entry.winnerId), recordOf(entry.loserId));
    LedgerEntity.Pair after =
        entry.refund
            ? calculator.refund(
                before,
                pageOf(row.refunded())[slotOf(row.refunded())],
                pageOf(row.refunded())[slotOf(row.refunded()) + 1])
            : calculator.game(before, entry);
    entry.setRatings(before, after);
    records.put(entry.winnerId, after.winner());
    records.put(entry.loserId, after.loser());
    double[] page = pageOf(entry.id);
    page[slotOf(entry.id)] = entry.winnerAfter - entry.winnerBefore;
    page[slotOf(entry.id) + 1] = entry.loserAfter - entry.loserBefore;
    lastId = entry.id;
  }

  private double[] pageOf(long id) {
    return changes.computeIfAbsent(id / ENTRIES_PER_PAGE, page -> new double[2 * ENTRIES_PER_PAGE]);
  }

  private static int slotOf(long id) {
    return 2 * (int) (id % ENTRIES_PER_PAGE);
  }

  private static List<Double> ratingsIn(LedgerEntity entry) {
    return List.of(entry.winnerBefore, entry.winnerAfter, entry.loserBefore, entry.loserAfter);
  }

  private static Row read(ResultSet row) throws SQLException {
    LedgerEntity entry = new LedgerEntity();
    entry.id = row.getLong("id");
    entry.refund = row.getBoolean("refund");
    entry.winnerId = Sql.id(row, "winner_id");
    entry.loserId = Sql.id(row, "loser_id");
    entry.at = Sql.instant(row, "at");
    entry.flagged = row.getBoolean("flagged");
    entry.winnerBefore = row.getDouble("winner_before");
    entry.winnerAfter = row.getDouble("winner_after");
    entry.loserBefore = row.getDouble("loser_before");
    entry.loserAfter = row.getDouble("loser_after");
    return new Row(entry, row.getLong("refunded"));
  }
}
