package org.quoridor.rating.fairplay;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Sql;

/** Stores the analysis of each player's latest rated games. */
@Singleton
class EvidenceRepository {
  /** A few more than are read, because games do not end in the order in which they are rated. */
  private static final int KEPT = EngineDetector.GAMES + 10;

  private final Sql sql;
  private final ObjectMapper json;

  EvidenceRepository(Sql sql, ObjectMapper json) {
    this.sql = sql;
    this.json = json;
  }

  /**
   * A deep analysis replaces only the moves' figures, since the requests may have been deleted by
   * then.
   */
  void add(Event.GameAnalysed game, Event.GameAnalysed.SeatAnalysis seat) {
    sql.run(
        """
        insert into game_evidence as stored values (?, ?, ?, ?, ?, ?) on conflict (player_id, game_id) do update
        set analysis = jsonb_set(stored.analysis::jsonb, '{play}', excluded.analysis::jsonb -> 'play'), deep = true
        where excluded.deep
        """,
        seat.playerId(),
        game.gameId(),
        game.endedAt(),
        game.thrown(),
        json.valueToTree(seat).toString(),
        seat.play().deep() != null);
    sql.run(
        """
        delete from game_evidence where player_id = ? and game_id in (
          select game_id from game_evidence where player_id = ? order by ended_at desc offset ?)
        """,
        seat.playerId(),
        seat.playerId(),
        KEPT);
  }

  /** Newest first. */
  Findings of(UUID player) {
    return new Findings(
        sql.list(
            """
            select evidence.*, winner_id, loser_id, winner_before, winner_after, loser_before, loser_after
            from game_evidence evidence join ledger on ledger.game_id = evidence.game_id and not refund
            where player_id = ? order by ended_at desc limit ?
            """,
            row -> read(row, player),
            player,
            EngineDetector.GAMES));
  }

  /**
   * Those of the players' latest rated games that have not been analysed, or not as deeply as
   * asked.
   */
  List<UUID> missing(List<UUID> players, boolean deep) {
    return sql.list(
        """
        select distinct game_id from %1$s, lateral (
          (select id, game_id from ledger where winner_id = wanted.id and not refund order by id desc limit %2$d)
          union all
          (select id, game_id from ledger where loser_id = wanted.id and not refund order by id desc limit %2$d)
          order by id desc limit %2$d) latest
        where not exists (select from game_evidence where player_id = wanted.id and game_id = latest.game_id and (deep or not ?))
        """
            .formatted(Sql.WANTED_IDS, EngineDetector.GAMES),
        row -> Sql.id(row, "game_id"),
        players.toArray(UUID[]::new),
        deep);
  }

  void deleteOf(UUID player) {
    sql.run("delete from game_evidence where player_id = ?", player);
  }

  private AnalysedGame read(ResultSet row, UUID player) throws SQLException {
    boolean won = Sql.id(row, "winner_id").equals(player);
    String own = won ? "winner" : "loser";
    String other = won ? "loser" : "winner";
    try {
      return new AnalysedGame(
          Sql.id(row, "game_id"),
          Sql.instant(row, "ended_at"),
          Sql.id(row, other + "_id"),
          won,
          row.getBoolean("thrown"),
          row.getDouble(own + "_before"),
          row.getDouble(other + "_before"),
          row.getDouble(own + "_after") - row.getDouble(own + "_before"),
          json.readValue(row.getString("analysis"), Event.GameAnalysed.SeatAnalysis.class));
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
