package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.game.domain.Source;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Finds games, newest first, through indexes that decide the filters. */
@Singleton
public class GameSearch {

  private static final Cursor NEWEST = Cursor.of(GameFilter.END_OF_TIME, new UUID(0, 0));

  /** Every combination of the values that lists are filtered by; there are about 360. */
  private static final List<Category> CATEGORIES =
      SetupKey.ALL.stream()
          .flatMap(setup -> Stream.of(Source.values()).flatMap(kind -> categories(setup, kind)))
          .toList();

  private static final String WANTED_CATEGORIES =
      """
      unnest((select ?::int[]), ?::int[], ?::bool[], ?::text[], ?::text[], ?::text[])
        as wanted (size, players, rated, mode, kind, status)
      """;

  private static final String IN_CATEGORY =
      """
      (size, cardinality(bot_levels), rated, mode, kind, status)
        = (wanted.size, wanted.players, wanted.rated, wanted.mode, wanted.kind, wanted.status)
      """;

  private static final String NEWEST_FIRST = " order by created_at desc, id desc limit ";

  private final GameRepository games;

  private final Sql sql;
  private final Transactions transactions;

  GameSearch(GameRepository games, Sql sql, Transactions transactions) {
    this.transactions = transactions;
    this.sql = sql;
    this.games = games;
  }

  private record Category(SetupKey setup, Source kind, boolean rated, Status status) {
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
        .filter(rated -> !rated || setup.equals(SetupKey.STANDARD))
        .flatMap(
            rated ->
                Stream.of(Status.values()).map(status -> new Category(setup, kind, rated, status)));
  }

  public static Cursor cursorAfter(GameState game) {
    return Cursor.of(game.origin().createdAt(), game.id());
  }

  public Optional<GameState> withCode(String code) {
    return sql.first(
            "select id, version from games where code = ?",
            row -> Map.of(Sql.id(row, "id"), row.getInt("version")),
            code)
        .flatMap(version -> games.atLeast(version).stream().findFirst());
  }

  /** The games that the player waits for or plays in. */
  public List<GameState> openFor(UUID player) {
    return games.query(
        "select games.* from participants join games on id = game_id"
            + " where player_id = ? and active order by games.created_at desc",
        List.of(player));
  }

  public List<GameState> find(GameFilter filter, Optional<Cursor> after, int limit) {
    Cursor start = after.orElse(NEWEST);
    // One snapshot for both queries, or a game that ends between them would not match its filter.
    return transactions.call(
        () -> {
          sql.run("set transaction isolation level repeatable read");
          return games.peekAll(
              filter.players().isEmpty()
                  ? ofAnyone(filter, start, limit)
                  : new PlayerGameQuery(filter, start, limit).run(sql));
        });
  }

  /** Whether the player has a seat in any game. */
  public boolean anyOf(UUID player) {
    return !new PlayerGameQuery(GameFilter.allOf(player), NEWEST, 1).run(sql).isEmpty();
  }

  public long countCreatedAfter(Instant time) {
    return sql.number(
        "select coalesce(sum((select count(*) from games where %s and created_at > ?)), 0) from %s"
            .formatted(IN_CATEGORY, WANTED_CATEGORIES),
        Stream.concat(Stream.of(time), columns(CATEGORIES)).toArray());
  }

  /** Merges the newest games of each category that the filter admits. */
  private List<UUID> ofAnyone(GameFilter filter, Cursor after, int limit) {
    List<Category> wanted =
        CATEGORIES.stream().filter(category -> category.matches(filter)).toList();
    return sql.list(
        """
        select id from %s, lateral (select created_at, id from games
          where %s and (created_at, id) < (?, ?) and created_at >= ? and created_at < ? %s) newest %3$s
        """
            .formatted(WANTED_CATEGORIES, IN_CATEGORY, NEWEST_FIRST + limit),
        row -> Sql.id(row, "id"),
        Stream.concat(
                columns(wanted),
                Stream.of(after.instant(), after.id(), filter.since(), filter.until()))
            .toArray());
  }

  /** The parameters of {@link #WANTED_CATEGORIES}. */
  private static Stream<Object> columns(List<Category> categories) {
    return Stream.of(
        categories.stream().mapToInt(it -> it.setup().size()).toArray(),
        categories.stream().mapToInt(it -> it.setup().players()).toArray(),
        categories.stream().map(Category::rated).toArray(Boolean[]::new),
        categories.stream().map(it -> it.setup().mode()).toArray(String[]::new),
        categories.stream().map(it -> it.kind().name()).toArray(String[]::new),
        categories.stream().map(it -> it.status().name()).toArray(String[]::new));
  }
}
