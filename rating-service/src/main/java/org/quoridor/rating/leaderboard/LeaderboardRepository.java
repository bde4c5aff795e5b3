package org.quoridor.rating.leaderboard;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jdbi.v3.core.mapper.Nested;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Repository;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;

/**
 * Computes ranks from player counts per {@link RankBucket}, so the cost does not grow with the
 * number of players. Limits are inlined: as parameters they would make PostgreSQL replan each read.
 * It uses the partial index only where a query says {@code rank_bucket is not null}.
 */
@Singleton
public class LeaderboardRepository extends Repository {
  // One statement, so that the rows and their ranks come from one snapshot.
  private static final String PAGE =
      """
      with page as (
        select * from ratings where category = :category and ladder = :ladder and rank_bucket is not null
          and (rank_bucket, player_id) > (:bucket, :player)
        order by rank_bucket, player_id limit %d),
      ranks as (
        select rank_bucket, 1 + sum(players) over (order by rank_bucket) - players + (
          select coalesce(sum(players), 0) from rank_counts
          where category = :category and ladder = :ladder and rank_bucket < (select min(rank_bucket) from page)) as rank
        from rank_counts
        where category = :category and ladder = :ladder and rank_bucket between (select min(rank_bucket) from page) and (select max(rank_bucket) from page))
      select page.*, rank, (select username from accounts where id = player_id)
      from page join ranks using (rank_bucket) order by rank_bucket, player_id
      """;

  /** The row before a page centred on a player. Near the bottom, more rows are taken from above. */
  private static final String BEFORE_PAGE =
      """
      select coalesce(above.rank_bucket, 0) as key, coalesce(above.player_id, own.player_id) as id from ratings own left join lateral (
        select rank_bucket, player_id from ratings
        where category = :category and ladder = :ladder and rank_bucket is not null
          and (rank_bucket, player_id) < (own.rank_bucket, own.player_id)
        order by rank_bucket desc, player_id desc limit 1
        offset %d - (select count(*) from (
          select from ratings where category = :category and ladder = :ladder and rank_bucket is not null
            and (rank_bucket, player_id) > (own.rank_bucket, own.player_id)
          order by rank_bucket, player_id limit %d) below)) above on true
      where own.player_id = :player and own.category = :category and own.ladder = :ladder and own.rank_bucket is not null
      """;

  private static final Cursor TOP = Cursor.of(0);

  private final RatingRepository ratings;
  private final RatingRules rules;

  LeaderboardRepository(RatingRepository ratings, RatingRules rules) {
    this.ratings = ratings;
    this.rules = rules;
  }

  /** A row of the leaderboard. */
  public record LeaderboardRow(
      @Schema(description = "One plus the players ahead; ties share it.", examples = "1") long rank,
      @Schema(examples = "ada") String username,
      @Schema(examples = "1662") long rating,
      @Schema(examples = "290") long deviation,
      @Schema(description = "The deviation is above 110.") boolean provisional,
      @Schema(
              description =
                  "Not provisional, active in the last 30 days (90 in `daily`), and has met five"
                      + " opponents. These come first.")
          boolean established,
      int games,
      boolean bot) {}

  /** A player's rating as of now. */
  public record PlayerRating(
      @Schema(examples = "1662") long value,
      @Schema(examples = "290") long deviation,
      boolean provisional,
      int games,
      int wins,
      @Schema(nullable = true, description = "Null before a rated game.") @Nullable Long rank) {}

  private record Ranked(
      UUID playerId,
      Ladder ladder,
      int rankBucket,
      long rank,
      String username,
      double rating,
      double deviation,
      double volatility,
      int games,
      int wins,
      @Nullable Instant lastPlayedAt) {}

  /** A player's rating in each category. */
  public record PlayerRatings(PlayerRating live, PlayerRating small, PlayerRating daily) {}

  private record Rank(@Nested RatingKey rating, long rank) {}

  @Transactional
  public PlayerRatings ratingsOf(UUID player) {
    return view(
        player,
        ratings.records(List.of(player)),
        ranks(
            """
            select player_id as player, category, 1 + (select coalesce(sum(players), 0) from rank_counts
              where category = own.category and ladder = own.ladder and rank_bucket < own.rank_bucket) as rank
            from ratings own where player_id = any(:ids) and rank_bucket is not null
            """,
            List.of(player)));
  }

  /** The same for many players, with one pass over the bucket counts. */
  @Transactional
  public Map<UUID, PlayerRatings> ratingsOf(List<UUID> players) {
    Map<RatingKey, PlayerRecord> records = ratings.records(players);
    Map<RatingKey, Long> ranks =
        ranks(
            """
            select player_id as player, category, rank from ratings join (
              select *, 1 + sum(players) over (partition by category, ladder order by rank_bucket) - players as rank
              from rank_counts) ranks using (category, ladder, rank_bucket)
            where player_id = any(:ids)
            """,
            players);
    return players.stream()
        .collect(Collectors.toMap(player -> player, player -> view(player, records, ranks)));
  }

  private Map<RatingKey, Long> ranks(String query, List<UUID> players) {
    return sql.statement(query).bindIds(players).list(Rank.class).stream()
        .collect(Collectors.toMap(Rank::rating, Rank::rank));
  }

  private PlayerRatings view(
      UUID player, Map<RatingKey, PlayerRecord> records, Map<RatingKey, Long> ranks) {
    Function<RatingCategory, PlayerRating> in =
        category -> {
          RatingKey key = new RatingKey(player, category);
          return view(records.getOrDefault(key, rules.newcomer()), ranks.get(key));
        };
    return new PlayerRatings(
        in.apply(RatingCategory.LIVE),
        in.apply(RatingCategory.SMALL),
        in.apply(RatingCategory.DAILY));
  }

  private PlayerRating view(PlayerRecord record, @Nullable Long rank) {
    Rating now = rules.at(record, clock.now());
    return new PlayerRating(
        Math.round(now.value()),
        Math.round(now.deviation()),
        rules.provisional(now),
        record.games(),
        record.wins(),
        rank);
  }

  public Page<LeaderboardRow> page(RatingCategory category, Ladder ladder, PageRequest page) {
    return after(category, ladder, page.after().orElse(TOP), page.limit());
  }

  /** A page with the player in its middle, or as near to it as the ends of the board allow. */
  public Page<LeaderboardRow> around(
      RatingCategory category, Ladder ladder, UUID player, int limit) {
    Cursor start =
        sql.statement(BEFORE_PAGE.formatted(limit - 1, limit / 2))
            .bind("category", category)
            .bind("ladder", ladder)
            .bind("player", player)
            .first(Cursor.class)
            .orElseThrow(
                () ->
                    CommonError.NOT_FOUND.because(
                        "This player is not on this leaderboard, which takes one rated game in its"
                            + " category and pool."));
    return after(category, ladder, start, limit);
  }

  private Page<LeaderboardRow> after(
      RatingCategory category, Ladder ladder, Cursor cursor, int limit) {
    List<Ranked> rows =
        sql.statement(PAGE.formatted(limit + 1))
            .bindAll(Map.of("ladder", ladder, "bucket", cursor.key(), "player", cursor.id()))
            .bind("category", category)
            .list(Ranked.class);
    return Page.of(rows, limit, last -> new Cursor(last.rankBucket, last.playerId)).map(this::row);
  }

  private LeaderboardRow row(Ranked row) {
    Rating now =
        rules.at(
            new PlayerRecord(
                new Rating(row.rating, row.deviation, row.volatility),
                row.games,
                row.wins,
                row.lastPlayedAt),
            clock.now());
    return new LeaderboardRow(
        row.rank,
        row.username,
        Math.round(now.value()),
        Math.round(now.deviation()),
        rules.provisional(now),
        RankBucket.established(row.rankBucket),
        row.games,
        row.ladder == Ladder.BOTS);
  }
}
