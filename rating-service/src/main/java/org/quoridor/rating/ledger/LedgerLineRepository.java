package org.quoridor.rating.ledger;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.db.Repository;
import org.quoridor.rating.leaderboard.RatingKey;

/** Reads and writes ledger lines in bulk. It keeps no entities, because a replay reads millions. */
@Singleton
class LedgerLineRepository extends Repository {
  private static final String RATINGS =
      """
      winner_before, winner_after, winner_deviation, winner_volatility, winner_last_played_at,
      loser_before, loser_after, loser_deviation, loser_volatility, loser_last_played_at
      """;
  private static final String ROWS = "json_populate_recordset(null::ledger, :rows::json)";

  /** Gives the lines their ids in this order. */
  void insert(List<LedgerEntity> lines) {
    String columns =
        RATINGS
            + ", game_id, category, refund, correction, winner_id, loser_id, plies, at, flagged,"
            + " winner_moved_first, winner_exact, loser_exact";
    sql.statement("insert into ledger (%s) select %1$s from %s".formatted(columns, ROWS))
        .bindRows(lines)
        .run();
  }

  /** Stores the ratings of lines that are in order of id. */
  void rewrite(List<LedgerEntity> lines) {
    sql.statement(
            """
            update ledger set (%s) = (select %1$s from (select corrected.*) as columns) from %s corrected
            where ledger.id = corrected.id and ledger.id between :first and :last
            """
                .formatted(RATINGS, ROWS))
        .bindRows(lines)
        .bind("first", lines.get(0).id)
        .bind("last", lines.get(lines.size() - 1).id)
        .run();
  }

  /** Read under the lock on all ratings, it has no uncommitted line before it. */
  long newestId() {
    return sql.statement("select coalesce(max(id), 0) from ledger").one(Long.class);
  }

  List<LedgerEntity> between(long after, long upTo, int limit) {
    return sql.statement(
            "select * from ledger where id > :after and id <= :upTo order by id limit " + limit)
        .bind("after", after)
        .bind("upTo", upTo)
        .list(LedgerEntity.class);
  }

  /** The next games that are neither voided nor flagged. */
  List<LedgerEntity> standingAfter(RatingCategory category, long id, int limit) {
    return sql.statement(
            """
            select * from ledger game where id > :id and category = :category and not refund and not flagged
              and not exists (select from voided_games where game_id = game.game_id and voided)
            order by id limit :limit
            """)
        .bind("id", id)
        .bind("category", category)
        .bind("limit", limit)
        .list(LedgerEntity.class);
  }

  Optional<LedgerEntity> game(UUID gameId) {
    return sql.statement("select * from ledger where game_id = :game and not refund")
        .bind("game", gameId)
        .first(LedgerEntity.class);
  }

  /**
   * The lines of a rating before {@code below}, in order. They start at {@code from}, or at its
   * first game that was refunded exactly if that is earlier, so the first line's state has not been
   * corrected since.
   */
  List<LedgerEntity> ofRating(RatingKey rating, long from, long below) {
    return sql.statement(
            """
            select * from ledger where (winner_id = :player or loser_id = :player) and category = :category and id < :below and id >= (
              select least(:from, min(game.id)) from ledger refund join ledger game using (game_id)
              where refund.refund and not game.refund and refund.id < :below and refund.category = :category
                and ((refund.winner_id = :player and refund.winner_exact) or (refund.loser_id = :player and refund.loser_exact)))
            order by id
            """)
        .bindAll(
            Map.of(
                "player",
                rating.player(),
                "category",
                rating.category(),
                "from",
                from,
                "below",
                below))
        .list(LedgerEntity.class);
  }

  /**
   * For each new game, how many of under {@code plies} its pair has within the window: stored, or
   * earlier in the list.
   */
  List<Long> shortGamesAround(List<LedgerEntity> games, int plies, Duration window) {
    return sql.statement(
            """
            with fresh as (select * from %s with ordinality)
            select (
              select count(*) from (
                select at from ledger where not refund and plies < %d
                  and ((winner_id = game.winner_id and loser_id = game.loser_id)
                    or (winner_id = game.loser_id and loser_id = game.winner_id))
                union all
                select at from fresh where ordinality < game.ordinality
                  and array[winner_id, loser_id] <@ array[game.winner_id, game.loser_id]) other
              where at > game.at - interval '%s' and at < game.at + interval '%3$s')
            from fresh game order by ordinality
            """
                .formatted(ROWS, plies, window))
        .bindRows(games)
        .list(Long.class);
  }
}
