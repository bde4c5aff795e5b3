package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.platform.db.Sql;

/** Writes the ledger's standing games as the CSV that {@code bench ratings} reads. */
@Singleton
public class ResultsExporter {
  private static final int LINES_PER_READ = 2000;
  private final Sql sql;

  ResultsExporter(Sql sql) {
    this.sql = sql;
  }

  private record Line(long id, String text) {}

  /** The file in parts. Players are named by id, so no cell needs quoting. */
  public Iterator<String> parts() {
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
        List<Line> lines = after(lastId);
        more = lines.size() == LINES_PER_READ;
        lastId = lines.isEmpty() ? lastId : lines.get(lines.size() - 1).id();
        return lines.stream().map(Line::text).collect(Collectors.joining("", header, ""));
      }
    };
  }

  private List<Line> after(long id) {
    return sql.list(
"""
select * from ledger game
where id > ? and not refund and not flagged and not exists (select from voided_games where game_id = game.game_id and voided)
order by id limit ?
""",
        ResultsExporter::read,
        id,
        LINES_PER_READ);
  }

  private static Line read(ResultSet row) throws SQLException {
    Boolean winnerFirst = row.getObject("winner_moved_first", Boolean.class);
    UUID winner = Sql.id(row, "winner_id");
    UUID loser = Sql.id(row, "loser_id");
    String game =
        Boolean.FALSE.equals(winnerFirst)
            ? loser + "," + winner + ",0"
            : winner + "," + loser + ",1";
    return new Line(
        row.getLong("id"),
        Sql.instant(row, "at") + "," + game + "," + (winnerFirst == null) + "\n");
  }
}
