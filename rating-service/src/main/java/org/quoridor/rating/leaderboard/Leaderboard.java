package org.quoridor.rating.leaderboard;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Ladder;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;

/**
 * Computes ranks from player counts per {@link RankBucket}, so the cost does not grow with the
 * number of players. Limits are inlined: as parameters they would make PostgreSQL replan each read.
 */
@Singleton
public class Leaderboard {
  // One statement, so that the rows and their ranks come from one snapshot.
  private static final String PAGE =
      """
      with page as (
        select * from ratings where %2$s and (shelf, player_id) > (?, ?)
        order by shelf, player_id limit %1$s),
      ranks as (
        select shelf, 1 + sum(players) over (order by shelf) - players
          + (select coalesce(sum(players), 0) from shelf_counts
             where %2$s and shelf < (select min(shelf) from page)) as rank
        from shelf_counts
        where shelf between (select min(shelf) from page) and (select max(shelf) from page))
      select page.*, rank, (select username from accounts where id = player_id)
      from page join ranks using (shelf) order by shelf, player_id
      """;

  /** The row before a page centred on a player. Near the bottom, more rows are taken from above. */
  private static final String BEFORE_PAGE =
      """
      select above.* from ratings own left join lateral (
        select shelf, player_id from ratings
        where %3$s and (shelf, player_id) < (own.shelf, own.player_id)
        order by shelf desc, player_id desc limit 1
        offset %s - (select count(*) from (
          select from ratings
          where %3$s and (shelf, player_id) > (own.shelf, own.player_id)
          order by shelf, player_id limit %s) below)) above on true
      where own.player_id = ? and own.%3$s
      """;

  private static final Cursor TOP = Cursor.of(0);

  private final Sql sql;
  private final RatingRepository ratings;
  private final RatingRules rules;
  private final ServerClock clock;

  Leaderboard(Sql sql, RatingRepository ratings, RatingRules rules, ServerClock clock) {
    this.sql = sql;
    this.ratings = ratings;
    this.rules = rules;
    this.clock = clock;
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
                  "Not provisional, active in the last 30 days, and has met five opponents. These"
                      + " come first.")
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

  private record Placed(Cursor place, LeaderboardRow row) {}

  @Transactional
  public PlayerRating ratingOf(UUID player) {
    PlayerRecord record = ratings.recordOf(player);
    Optional<Long> rank =
        sql.first(
            "select 1 + (select coalesce(sum(players), 0) from shelf_counts where shelf < own.shelf and (%1$s) = (own.%1$s)) from ratings own where player_id = ? and shelf is not null"
                .formatted(RankBucket.on(Ladder.BOTS)),
            row -> row.getLong(1),
            player);
    return view(record, rank.orElse(null));
  }

  /** Like {@link #ratingOf} for many players, with one pass over the bucket counts. */
  @Transactional
  public Map<UUID, PlayerRating> ratingsOf(List<UUID> players) {
    Map<UUID, PlayerRecord> records = ratings.records(players);
    Map<UUID, Long> ranks =
        sql
            .list(
"""
                select player_id, rank from ratings join (
                  select shelf, 1 + sum(players) over (partition by %s order by shelf) - players as rank from shelf_counts) ranks using (shelf)
                where player_id = any(?)
"""
                    .formatted(RankBucket.on(Ladder.BOTS)),
                row -> Map.entry(Sql.id(row, "player_id"), row.getLong("rank")),
                (Object) players.toArray(UUID[]::new))
            .stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    return players.stream()
        .collect(
            Collectors.toMap(
                player -> player,
                player -> view(records.getOrDefault(player, rules.newcomer()), ranks.get(player))));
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

  public Page<LeaderboardRow> page(Ladder ladder, PageRequest page) {
    return after(ladder, page.after().orElse(TOP), page.limit());
  }

  /** A page with the player in its middle, or as near to it as the ends of the board allow. */
  public Page<LeaderboardRow> around(Ladder ladder, UUID player, int limit) {
    Cursor start =
        sql.first(
                BEFORE_PAGE.formatted(limit - 1, limit / 2, RankBucket.on(ladder)),
                row -> row.getObject("shelf") == null ? TOP : place(row),
                player)
            .orElseThrow(
                () ->
                    CommonError.NOT_FOUND.because(
                        "This player is not on this leaderboard, which takes one rated game in its"
                            + " pool."));
    return after(ladder, start, limit);
  }

  private Page<LeaderboardRow> after(Ladder ladder, Cursor cursor, int limit) {
    List<Placed> rows =
        sql.list(
            PAGE.formatted(limit + 1, RankBucket.on(ladder)),
            this::read,
            cursor.key(),
            cursor.id());
    return Page.of(rows, limit, Placed::place).map(Placed::row);
  }

  private static Cursor place(ResultSet row) throws SQLException {
    return new Cursor(row.getInt("shelf"), Sql.id(row, "player_id"));
  }

  private Placed read(ResultSet row) throws SQLException {
    PlayerRecord record = RatingRepository.read(row);
    Rating now = rules.at(record, clock.now());
    return new Placed(
        place(row),
        new LeaderboardRow(
            row.getLong("rank"),
            row.getString("username"),
            Math.round(now.value()),
            Math.round(now.deviation()),
            rules.provisional(now),
            RankBucket.established(row.getInt("shelf")),
            record.games(),
            row.getInt("shelf") > RankBucket.BORDER));
  }
}
