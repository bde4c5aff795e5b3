package org.quoridor.rating.fairplay;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Repository;

/** Stores the suspects, and finds the players who deserve a closer look. */
@Singleton
class SuspectRepository extends Repository implements PanacheRepositoryBase<SuspectEntity, UUID> {
  private static final Cursor TOP = Cursor.of(Integer.MAX_VALUE);

  /** Each suspect's score and id, the most suspect first. */
  Page<Cursor> ranked(PageRequest page) {
    return byScore("select score as key, player_id as id from suspects", page);
  }

  /** The same for each open report. */
  Page<Cursor> rankedReports(PageRequest page) {
    return byScore(
        "select score as key, id from reports join suspects using (player_id) where open", page);
  }

  private Page<Cursor> byScore(String query, PageRequest page) {
    Cursor after = page.after().orElse(TOP);
    return Page.of(
        sql.statement(
                "select * from (%s) ranked where key is not null and (key, id) < (:key, :id) order by key desc, id desc limit %d"
                    .formatted(query, page.rows()))
            .bind("key", after.key())
            .bind("id", after.id())
            .list(Cursor.class),
        page.limit(),
        place -> place);
  }

  /**
   * The top of each of the people's leaderboards, and those who gained most in the last 20,000
   * rated games.
   */
  List<UUID> watched() {
    return sql.statement(
            """
            (select player_id from unnest(:categories::text[]) as wanted, lateral (
              select player_id from ratings where category = wanted and %1$s order by rank_bucket, player_id limit 100) top)
            union
            (select side.player_id from (select * from ledger order by id desc limit 20000) line, lateral (values
                (winner_id, winner_after - winner_before), (loser_id, loser_after - loser_before)) as side (player_id, gain)
              where not refund and exists (select from ratings where player_id = side.player_id and %1$s)
              group by 1 having count(*) >= 4 and sum(gain) >= 200 order by sum(gain) desc limit 100)
            """
                .formatted("ladder = 'PEOPLE' and rank_bucket is not null"))
        .bind("categories", RatingCategory.values())
        .list(UUID.class);
  }
}
