package org.quoridor.rating.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.quoridor.platform.db.Sql;

/** Reads lines of the ledger for a replay. It uses plain SQL, because a replay reads millions. */
final class LedgerReader {
  private final Sql sql;
  private final Consumer<LedgerEntity> correction;

  /** Applies {@code correction} to each line that it reads. */
  LedgerReader(Sql sql, Consumer<LedgerEntity> correction) {
    this.sql = sql;
    this.correction = correction;
  }

  List<LedgerEntity> between(long after, long upTo, int limit) {
    return sql.list(
        "select * from ledger where id > ? and id <= ? order by id limit ?",
        this::read,
        after,
        upTo,
        limit);
  }

  LedgerEntity game(UUID gameId) {
    return sql.first("select * from ledger where game_id = ? and not refund", this::read, gameId)
        .orElseThrow();
  }

  /**
   * A player's lines before {@code below}, in order. They start at {@code from}, or at their first
   * game that was refunded exactly if that is earlier, so the first line's state has not been
   * corrected since.
   */
  List<LedgerEntity> ofPlayer(UUID player, long from, long below) {
    long first =
        sql.number(
"""
select least(?, min(game.id)) from ledger refund join ledger game using (game_id)
where refund.refund and not game.refund and refund.id < ?
  and ((refund.winner_id = ? and refund.winner_exact) or (refund.loser_id = ? and refund.loser_exact))
""",
            from,
            below,
            player,
            player);
    return sql.list(
        "select * from ledger where (winner_id = ? or loser_id = ?) and id >= ? and id < ? order by"
            + " id",
        this::read,
        player,
        player,
        first,
        below);
  }

  private LedgerEntity read(ResultSet row) throws SQLException {
    LedgerEntity line = new LedgerEntity();
    line.id = row.getLong("id");
    line.gameId = Sql.id(row, "game_id");
    line.refund = row.getBoolean("refund");
    line.correction = row.getInt("correction");
    line.winnerId = Sql.id(row, "winner_id");
    line.loserId = Sql.id(row, "loser_id");
    line.at = Sql.instant(row, "at");
    line.plies = row.getInt("plies");
    line.flagged = row.getBoolean("flagged");
    line.winnerMovedFirst = row.getObject("winner_moved_first", Boolean.class);
    read(row, "winner_", line.winner);
    read(row, "loser_", line.loser);
    correction.accept(line);
    return line;
  }

  private static void read(ResultSet row, String prefix, LedgerSide side) throws SQLException {
    side.before = row.getDouble(prefix + "before");
    side.after = row.getDouble(prefix + "after");
    side.deviation = row.getObject(prefix + "deviation", Double.class);
    side.volatility = row.getObject(prefix + "volatility", Double.class);
    side.lastPlayedAt = Sql.optionalInstant(row, prefix + "last_played_at").orElse(null);
    side.exact = row.getBoolean(prefix + "exact");
  }
}
