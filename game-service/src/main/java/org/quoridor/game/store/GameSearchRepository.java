package org.quoridor.game.store;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.contracts.SetupKey;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Transactions;

/** Finds games, newest first, through indexes that decide the filters. */
@Singleton
public class GameSearchRepository extends Repository {

  private static final Cursor NEWEST = Cursor.of(GameFilter.END_OF_TIME, new UUID(0, 0));

  /** Every combination of the values that lists are filtered by; there are about 400. */
  private static final List<Category> CATEGORIES =
      SetupKey.ALL.stream()
          .flatMap(setup -> Stream.of(Source.values()).flatMap(kind -> categories(setup, kind)))
          .toList();

  private static final List<Category> PLAYED =
      CATEGORIES.stream()
          .filter(
              it ->
                  it.kind() != Source.IMPORT
                      && Set.of(Status.PLAYING, Status.FINISHED).contains(it.status()))
          .toList();

  private static final String WANTED_CATEGORIES =
      "json_to_recordset(:rows::json) as wanted (size int, players int, rated bool, mode text, kind"
          + " text, status text)";

  private static final String IN_CATEGORY =
      """
      (size, cardinality(bot_levels), rated, mode, kind, status)
        = (wanted.size, wanted.players, wanted.rated, wanted.mode, wanted.kind, wanted.status)
      """;

  private static final String NEWEST_FIRST = " order by created_at desc, id desc limit ";

  private final GameRepository games;
  private final Transactions transactions;

  GameSearchRepository(GameRepository games, Transactions transactions) {
    this.transactions = transactions;
    this.games = games;
  }

  private record Category(
      @JsonUnwrapped SetupKey setup, Source kind, boolean rated, Status status) {
    boolean matches(GameFilter filter) {
      return (filter.everything() || kind.listed() || rated)
          && admits(filter.statuses(), status)
          && admits(filter.modes(), Setups.of(setup).mode())
          && admits(filter.sizes(), setup.size())
          && admits(filter.seats(), setup.players())
          && admits(filter.rated(), rated);
    }

    private static <T> boolean admits(Set<T> wanted, T value) {
      return wanted.isEmpty() || wanted.contains(value);
    }
  }

  private static Stream<Category> categories(SetupKey setup, Source kind) {
    return Stream.of(false, true)
        .filter(rated -> !rated || RatingCategory.ofPace(setup, Pace.LIVE).isPresent())
        .flatMap(
            rated ->
                Stream.of(Status.values()).map(status -> new Category(setup, kind, rated, status)));
  }

  public static Cursor cursorAfter(GameState game) {
    return Cursor.of(game.origin().createdAt(), game.id());
  }

  public List<GameState> find(GameFilter filter, Optional<Cursor> after, int limit) {
    Cursor start = after.orElse(NEWEST);
    // One snapshot for both queries, or a game that ends between them would not match its filter.
    return transactions.inSnapshot(
        () ->
            games.peekAll(
                filter.players().isEmpty()
                    ? ofAnyone(filter, start, limit)
                    : ofPlayers(filter, start, limit)));
  }

  /** Whether the player has a seat in any game. */
  public boolean anyOf(UUID player) {
    return !ofPlayers(GameFilter.allOf(player), NEWEST, 1).isEmpty();
  }

  public long countCreatedAfter(Instant time) {
    return count(CATEGORIES, time);
  }

  /** Imports, tables that never filled and aborted games do not count. */
  public long countPlayedAfter(Instant time) {
    return count(PLAYED, time);
  }

  private long count(List<Category> categories, Instant time) {
    return sql.statement(
            "select coalesce(sum((select count(*) from games where %s and created_at > :time)), 0) from %s"
                .formatted(IN_CATEGORY, WANTED_CATEGORIES))
        .bind("time", time)
        .bindRows(categories)
        .one(Long.class);
  }

  /**
   * The games of a period, the people who had a seat in them, and those of them who had never
   * played before.
   */
  public record Activity(long games, long activePlayers, long newPlayers) {}

  /** Imports, aborted games and bot accounts do not count. */
  public Activity activity(Instant from, Instant until) {
    String noEarlierGame =
        IntStream.rangeClosed(1, 4)
            .mapToObj(
                seat ->
                    "(select true from games where player_ids[%d] = player and created_at < :from and kind <> 'IMPORT' and status in ('PLAYING', 'FINISHED') limit 1) is null"
                        .formatted(seat))
            .collect(Collectors.joining(" and "));
    return sql.statement(
            """
            with played as (
              select player_ids from %s, lateral (
                select player_ids from games where %s and created_at >= :from and created_at < :until offset 0) game)
            select (select count(*) from played) as games, count(*) as active_players, count(*) filter (where %s) as new_players
            from (select distinct unnest(player_ids) as player from played) seated
            where player is not null and (select bot from known_players where id = player) is not true
            """
                .formatted(WANTED_CATEGORIES, IN_CATEGORY, noEarlierGame))
        .bind("from", from)
        .bind("until", until)
        .bindRows(PLAYED)
        .one(Activity.class);
  }

  /** Merges the newest games of each category that the filter admits. */
  private List<UUID> ofAnyone(GameFilter filter, Cursor after, int limit) {
    List<Category> wanted =
        CATEGORIES.stream().filter(category -> category.matches(filter)).toList();
    return sql.statement(
            """
            select id from %s, lateral (select created_at, id from games
              where %s and %s %s) newest %4$s
            """
                .formatted(
                    WANTED_CATEGORIES,
                    IN_CATEGORY,
                    PlayerGameQuery.IN_PERIOD,
                    NEWEST_FIRST + limit))
        .bindRows(wanted)
        .bindAll(period(filter, after))
        .list(UUID.class);
  }

  private List<UUID> ofPlayers(GameFilter filter, Cursor after, int limit) {
    PlayerGameQuery query = new PlayerGameQuery(filter, NEWEST_FIRST + limit);
    return query
        .text()
        .map(
            text ->
                sql.statement(text)
                    .bindAll(query.values())
                    .bindAll(period(filter, after))
                    .list(UUID.class))
        .orElse(List.of());
  }

  private static Map<String, Object> period(GameFilter filter, Cursor after) {
    return Map.of(
        "afterTime",
        after.instant(),
        "afterId",
        after.id(),
        "since",
        filter.since(),
        "until",
        filter.until());
  }
}
