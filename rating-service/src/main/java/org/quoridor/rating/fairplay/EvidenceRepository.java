package org.quoridor.rating.fairplay;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.db.Repository;

/** Stores the analysis of each player's latest rated games. */
@Singleton
class EvidenceRepository extends Repository {
  /** A few more than are read, because games do not end in the order in which they are rated. */
  private static final int KEPT = EngineDetector.GAMES + 10;

  private final ObjectMapper json;

  EvidenceRepository(ObjectMapper json) {
    this.json = json;
  }

  /**
   * A deep analysis replaces only the moves' figures, since the requests may have been deleted by
   * then.
   */
  void add(Event.GameAnalysed game, Event.GameAnalysed.SeatAnalysis seat) {
    sql.statement(
            """
            insert into game_evidence as stored values (:player, :game, :endedAt, :thrown, :analysis, :deep) on conflict (player_id, game_id) do update
            set analysis = jsonb_set(stored.analysis::jsonb, '{play}', excluded.analysis::jsonb -> 'play'), deep = true
            where excluded.deep
            """)
        .bindAll(
            Map.of("player", seat.playerId(), "game", game.gameId(), "endedAt", game.endedAt()))
        .bind("thrown", game.thrown())
        .bind("analysis", json.valueToTree(seat).toString())
        .bind("deep", seat.play().deep() != null)
        .run();
    sql.statement(
            """
            delete from game_evidence where player_id = :player and game_id in (
              select game_id from game_evidence where player_id = :player order by ended_at desc offset :kept)
            """)
        .bind("player", seat.playerId())
        .bind("kept", KEPT)
        .run();
  }

  /** Newest first. */
  Findings of(UUID player) {
    return new Findings(
        sql
            .statement(
                """
                select evidence.*, category, winner_id = player_id as won, winner_id, loser_id, winner_before, loser_before,
                      winner_after - winner_before as winner_change, loser_after - loser_before as loser_change
                from game_evidence evidence join ledger on ledger.game_id = evidence.game_id and not refund
                where player_id = :player order by ended_at desc limit :games
                """)
            .bind("player", player)
            .bind("games", EngineDetector.GAMES)
            .list(Row.class)
            .stream()
            .map(this::read)
            .toList());
  }

  /**
   * Those of the players' latest rated games that have not been analysed, or not as deeply as
   * asked.
   */
  List<UUID> missing(List<UUID> players, boolean deep) {
    return sql.statement(
            """
            select distinct game_id from %1$s, lateral (
              (select id, game_id from ledger where winner_id = wanted.id and not refund order by id desc limit %2$d)
              union all
              (select id, game_id from ledger where loser_id = wanted.id and not refund order by id desc limit %2$d)
              order by id desc limit %2$d) latest
            where not exists (select from game_evidence where player_id = wanted.id and game_id = latest.game_id and (deep or not :deep))
            """
                .formatted(WANTED_IDS, EngineDetector.GAMES))
        .bindIds(players)
        .bind("deep", deep)
        .list(UUID.class);
  }

  void deleteOf(UUID player) {
    sql.statement("delete from game_evidence where player_id = :player")
        .bind("player", player)
        .run();
  }

  private record Row(
      UUID gameId,
      RatingCategory category,
      Instant endedAt,
      boolean thrown,
      String analysis,
      boolean won,
      UUID winnerId,
      UUID loserId,
      double winnerBefore,
      double loserBefore,
      double winnerChange,
      double loserChange) {}

  private AnalysedGame read(Row row) {
    return new AnalysedGame(
        row.gameId,
        row.category,
        row.endedAt,
        row.won ? row.loserId : row.winnerId,
        row.won,
        row.thrown,
        row.won ? row.winnerBefore : row.loserBefore,
        row.won ? row.loserBefore : row.winnerBefore,
        row.won ? row.winnerChange : row.loserChange,
        Uncheck.get(() -> json.readValue(row.analysis, Event.GameAnalysed.SeatAnalysis.class)));
  }
}
