package org.quoridor.rating.ledger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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
  private static final String REWRITE =
"""
update ledger set
  winner_before = wb, winner_after = wa, winner_deviation = wd, winner_volatility = wv, winner_last_played_at = wt,
  loser_before = lb, loser_after = la, loser_deviation = ld, loser_volatility = lv, loser_last_played_at = lt
from unnest(?::int8[], ?::float8[], ?::float8[], ?::float8[], ?::float8[], ?::timestamptz[],
            ?::float8[], ?::float8[], ?::float8[], ?::float8[], ?::timestamptz[])
  as new (id, wb, wa, wd, wv, wt, lb, la, ld, lv, lt)
where ledger.id = new.id and ledger.id between ? and ?
""";

  private static final int LINES_PER_PAGE = 4096;
  private static final int VALUES_PER_LINE = 10;

  private final Map<UUID, PlayerRecord> records = new HashMap<>();

  /** The corrected lines that are not written yet. */
  private final List<LedgerEntity> unwritten = new ArrayList<>();

  /** A preview's corrected lines, in pages by id, because a later refund may read any of them. */
  private final Map<Long, double[]> previewed = new HashMap<>();

  private final Sql sql;
  private final LedgerReader reader;
  private final LedgerCalculator calculator;
  private final RatingRules rules;
  private final Mode mode;
  private long lastId;

  /** What becomes of a stored line that differs from its replay. */
  enum Mode {
    /** It is corrected in memory only. */
    PREVIEW,
    REWRITE,
    /** It gets the state that it lacks, if its ratings are those of the replay. */
    FILL_IN
  }

  LedgerReplay(Sql sql, RatingRules rules, Mode mode) {
    this.sql = sql;
    this.rules = rules;
    this.mode = mode;
    reader = new LedgerReader(sql, this::applyPreview);
    calculator = new LedgerCalculator(rules, reader);
  }

  PlayerRecord recordOf(UUID player) {
    return records.getOrDefault(player, rules.newcomer());
  }

  /** The players in the entries replayed so far. */
  Set<UUID> players() {
    return records.keySet();
  }

  long lastId() {
    return lastId;
  }

  /**
   * The newest entry's id. Read under the lock on all ratings, it has no uncommitted entry before
   * it.
   */
  long newestId() {
    return sql.number("select coalesce(max(id), 0) from ledger");
  }

  /**
   * Replays the next entries and returns them. Entries commit out of order, so {@code upTo} must
   * have no uncommitted one before it.
   */
  List<LedgerEntity> next(long upTo, int limit) {
    List<LedgerEntity> lines = reader.between(lastId, upTo, limit);
    for (LedgerEntity line : lines) {
      double[] stored = line.ratings();
      List<Double> values = valuesOf(line);
      replay(line);
      if (!Arrays.equals(stored, line.ratings())
          && (mode != Mode.FILL_IN || values.equals(valuesOf(line)))) {
        correct(line);
      }
    }
    write();
    return lines;
  }

  private static List<Double> valuesOf(LedgerEntity line) {
    return List.of(line.winner.before, line.winner.after, line.loser.before, line.loser.after);
  }

  private void replay(LedgerEntity line) {
    LedgerEntity.Pair before =
        new LedgerEntity.Pair(recordOf(line.winnerId), recordOf(line.loserId));
    LedgerEntity.Pair after;
    if (line.refund) {
      // A refund reads earlier lines.
      write();
      after =
          new LedgerEntity.Pair(
              calculator.storedRefund(line.winnerId, before.winner(), line),
              calculator.storedRefund(line.loserId, before.loser(), line));
    } else {
      after = calculator.game(before, line);
    }
    line.setRatings(before, after);
    records.put(line.winnerId, after.winner());
    records.put(line.loserId, after.loser());
    lastId = line.id;
  }

  private void correct(LedgerEntity line) {
    if (mode == Mode.PREVIEW) {
      double[] page =
          previewed.computeIfAbsent(
              line.id / LINES_PER_PAGE, number -> new double[VALUES_PER_LINE * LINES_PER_PAGE]);
      System.arraycopy(line.ratings(), 0, page, slotOf(line), VALUES_PER_LINE);
    } else {
      unwritten.add(line);
    }
  }

  private void applyPreview(LedgerEntity line) {
    double[] page = previewed.get(line.id / LINES_PER_PAGE);
    // No rating is 0, so that marks an unused slot.
    if (page != null && page[slotOf(line)] != 0) {
      line.winner.read(page, slotOf(line));
      line.loser.read(page, slotOf(line) + VALUES_PER_LINE / 2);
    }
  }

  private static int slotOf(LedgerEntity line) {
    return VALUES_PER_LINE * (int) (line.id % LINES_PER_PAGE);
  }

  private void write() {
    if (unwritten.isEmpty()) {
      return;
    }
    List<Object> values = new ArrayList<>();
    values.add(unwritten.stream().mapToLong(line -> line.id).toArray());
    addColumns(values, unwritten.stream().map(line -> line.winner).toList());
    addColumns(values, unwritten.stream().map(line -> line.loser).toList());
    Collections.addAll(values, unwritten.get(0).id, lastId);
    sql.run(REWRITE, values.toArray());
    unwritten.clear();
  }

  private static void addColumns(List<Object> values, List<LedgerSide> sides) {
    Collections.addAll(
        values,
        Sql.columns(
            sides,
            List.of(
                it -> it.before,
                it -> it.after,
                it -> it.deviation,
                it -> it.volatility,
                it -> it.lastPlayedAt)));
  }
}
