package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.quoridor.contracts.RatingCategory;

/** Writes the ledger's standing games as the CSV that {@code bench ratings} reads. */
@Singleton
public class ResultsExporter {
  private static final int LINES_PER_READ = 2000;
  private final LedgerLineRepository ledger;

  ResultsExporter(LedgerLineRepository ledger) {
    this.ledger = ledger;
  }

  /** The file in parts. Players are named by id, so no cell needs quoting. */
  public Iterator<String> parts(RatingCategory category) {
    return new Iterator<>() {
      private long lastId;
      private boolean more = true;

      @Override
      public boolean hasNext() {
        return more;
      }

      @Override
      public String next() {
        String header = lastId == 0 ? "date,first,second,score,neutral\n" : "";
        List<LedgerEntity> lines = ledger.standingAfter(category, lastId, LINES_PER_READ);
        more = lines.size() == LINES_PER_READ;
        lastId = lines.isEmpty() ? lastId : lines.get(lines.size() - 1).id;
        return lines.stream().map(ResultsExporter::row).collect(Collectors.joining("", header, ""));
      }
    };
  }

  private static String row(LedgerEntity line) {
    String game =
        Boolean.FALSE.equals(line.winnerMovedFirst)
            ? line.loserId + "," + line.winnerId + ",0"
            : line.winnerId + "," + line.loserId + ",1";
    return line.at + "," + game + "," + (line.winnerMovedFirst == null) + "\n";
  }
}
