package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.Writer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.Sql;

/** Writes the ledger's standing games as the CSV that {@code bench ratings} reads. */
@Singleton
public class ResultsExporter {
  private static final int LINES_PER_READ = 5000;
  private final Sql sql;

  ResultsExporter(Sql sql) {
    this.sql = sql;
  }

  private record Line(long id, String text) {}

  /** Players are named by id, so no cell needs quoting. */
  public void write(Writer out) throws IOException {
    out.write("date,first,second,score,neutral\n");
    for (List<Line> lines = after(0);
        !lines.isEmpty();
        lines = after(lines.get(lines.size() - 1).id())) {
      for (Line line : lines) {
        out.write(line.text());
      }
    }
    out.flush();
  }

  private List<Line> after(long id) {
    return sql.list(
"""
select * from ledger game
where id > ? and not refund and not flagged and not exists (select from voided_games where game_id = game.game_id)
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
