package org.quoridor.rating.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.quoridor.common.db.Sql;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.RatingRules;

/**
 * The ratings that the ledger gives under today's settings, worked out in memory a batch at a time.
 */
final class LedgerReplay {
  private static final String LINES =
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

  private static final int LINES_PER_PAGE = 4096;

  private final Map<UUID, Form> forms = new HashMap<>();

  /** Each line's two changes of rating, in pages by id: any game may be refunded later. */
  private final Map<Long, double[]> changes = new HashMap<>();

  private final Sql sql;
  private final Scoring scoring;
  private final RatingRules rules;
  private final boolean rewrite;
  private long lastId;

  /** With {@code rewrite}, a stored line that differs from its replay is corrected. */
  LedgerReplay(Sql sql, Scoring scoring, RatingRules rules, boolean rewrite) {
    this.sql = sql;
    this.scoring = scoring;
    this.rules = rules;
    this.rewrite = rewrite;
  }

  private record Row(LedgerEntity line, long refunded) {}

  Form formOf(UUID player) {
    return forms.getOrDefault(player, rules.newcomer());
  }

  /** Everyone in the lines so far. */
  Set<UUID> players() {
    return forms.keySet();
  }

  /**
   * Replays the next lines and returns them. Lines are written under one lock, so they commit in
   * the order of their ids, and none can appear behind those already read.
   */
  List<LedgerEntity> next(int limit) {
    List<Row> rows = sql.list(LINES, LedgerReplay::read, lastId, limit);
    List<LedgerEntity> differing = new ArrayList<>();
    for (Row row : rows) {
      List<Double> stored = ratingsIn(row.line());
      replay(row);
      if (!stored.equals(ratingsIn(row.line()))) {
        differing.add(row.line());
      }
    }
    if (rewrite && !differing.isEmpty()) {
      sql.run(
          REWRITE,
          differing.stream().mapToLong(line -> line.id).toArray(),
          differing.stream().mapToDouble(line -> line.winnerBefore).toArray(),
          differing.stream().mapToDouble(line -> line.winnerAfter).toArray(),
          differing.stream().mapToDouble(line -> line.loserBefore).toArray(),
          differing.stream().mapToDouble(line -> line.loserAfter).toArray(),
          differing.get(0).id,
          lastId);
    }
    return rows.stream().map(Row::line).toList();
  }

  private void replay(Row row) {
    LedgerEntity line = row.line();
    LedgerEntity.Pair before = new LedgerEntity.Pair(formOf(line.winnerId), formOf(line.loserId));
    LedgerEntity.Pair after =
        line.refund
            ? scoring.refund(
                before,
                pageOf(row.refunded())[slotOf(row.refunded())],
                pageOf(row.refunded())[slotOf(row.refunded()) + 1])
            : scoring.game(before, line);
    line.note(before, after);
    forms.put(line.winnerId, after.winner());
    forms.put(line.loserId, after.loser());
    double[] page = pageOf(line.id);
    page[slotOf(line.id)] = line.winnerAfter - line.winnerBefore;
    page[slotOf(line.id) + 1] = line.loserAfter - line.loserBefore;
    lastId = line.id;
  }

  private double[] pageOf(long id) {
    return changes.computeIfAbsent(id / LINES_PER_PAGE, page -> new double[2 * LINES_PER_PAGE]);
  }

  private static int slotOf(long id) {
    return 2 * (int) (id % LINES_PER_PAGE);
  }

  private static List<Double> ratingsIn(LedgerEntity line) {
    return List.of(line.winnerBefore, line.winnerAfter, line.loserBefore, line.loserAfter);
  }

  private static Row read(ResultSet row) throws SQLException {
    LedgerEntity line = new LedgerEntity();
    line.id = row.getLong("id");
    line.refund = row.getBoolean("refund");
    line.winnerId = Sql.id(row, "winner_id");
    line.loserId = Sql.id(row, "loser_id");
    line.at = Sql.instant(row, "at");
    line.flagged = row.getBoolean("flagged");
    line.winnerBefore = row.getDouble("winner_before");
    line.winnerAfter = row.getDouble("winner_after");
    line.loserBefore = row.getDouble("loser_before");
    line.loserAfter = row.getDouble("loser_after");
    return new Row(line, row.getLong("refunded"));
  }
}
