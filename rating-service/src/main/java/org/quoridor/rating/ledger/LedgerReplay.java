package org.quoridor.rating.ledger;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingKey;

/** Recomputes ratings from the ledger with the current settings, in memory, a batch at a time. */
final class LedgerReplay {

  private static final int LINES_PER_PAGE = 4096;
  private static final int VALUES_PER_LINE = 10;

  private final Map<RatingKey, PlayerRecord> records = new HashMap<>();

  /** The corrected lines that are not written yet. */
  private final List<LedgerEntity> unwritten = new ArrayList<>();

  /** A preview's corrected lines, in pages by id, because a later refund may read any of them. */
  private final Map<Long, double[]> previewed = new HashMap<>();

  private final LedgerLineRepository ledger;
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

  LedgerReplay(LedgerLineRepository ledger, RatingRules rules, Mode mode) {
    this.ledger = ledger;
    this.rules = rules;
    this.mode = mode;
    calculator = new LedgerCalculator(rules, ledger, this::applyPreview);
  }

  PlayerRecord recordOf(RatingKey rating) {
    return records.getOrDefault(rating, rules.newcomer());
  }

  /** The players in the entries replayed so far. */
  Set<UUID> players() {
    return records.keySet().stream().map(RatingKey::player).collect(Collectors.toSet());
  }

  long lastId() {
    return lastId;
  }

  long newestId() {
    return ledger.newestId();
  }

  /**
   * Replays the next entries and returns them. Entries commit out of order, so {@code upTo} must
   * have no uncommitted one before it.
   */
  List<LedgerEntity> next(long upTo, int limit) {
    List<LedgerEntity> lines = ledger.between(lastId, upTo, limit);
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
        new LedgerEntity.Pair(
            recordOf(line.ratingOf(line.winnerId)), recordOf(line.ratingOf(line.loserId)));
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
    records.put(line.ratingOf(line.winnerId), after.winner());
    records.put(line.ratingOf(line.loserId), after.loser());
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
    if (!unwritten.isEmpty()) {
      ledger.rewrite(unwritten);
      unwritten.clear();
    }
  }
}
