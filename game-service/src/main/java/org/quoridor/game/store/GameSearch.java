package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.SetupKey;
import org.quoridor.engine.Mode;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Source;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Finds games, newest first. Filters use only indexed columns, so only matching rows are read. */
@Singleton
public class GameSearch {
  private static final int MAX_SEATS = 4;
  private static final Cursor NEWEST =
      Cursor.of(Instant.parse("3000-01-01T00:00:00Z"), new UUID(0, 0));

  /** Every combination of the values that lists are filtered by; there are about 200. */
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

  private static final String LISTED =
      Stream.of(Source.values())
          .filter(Source::listed)
          .map(source -> "'" + source + "'")
          .collect(Collectors.joining(", ", " and kind in (", ")"));

  private static final String NEWEST_FIRST = " order by created_at desc, id desc limit ";

  private final GameRepository games;

  private final Sql sql;
  private final Transactions transactions;

  GameSearch(GameRepository games, Sql sql, Transactions transactions) {
    this.transactions = transactions;
    this.sql = sql;
    this.games = games;
  }

  /** What to look for; a null matches anything. */
  public record Filter(
      @Nullable UUID player,
      boolean withPrivate,
      @Nullable Status status,
      @Nullable Mode mode,
      @Nullable Integer size,
      @Nullable Integer players,
      @Nullable Boolean rated) {}

  private record Category(SetupKey setup, Source kind, boolean rated, Status status) {
    boolean matches(Filter filter) {
      return (filter.withPrivate() || kind.listed())
          && (filter.status() == null || filter.status() == status)
          && (filter.mode() == null || WireFormat.of(filter.mode()).equals(setup.mode()))
          && (filter.size() == null || filter.size() == setup.size())
          && (filter.players() == null || filter.players() == setup.players())
          && (filter.rated() == null || filter.rated() == rated);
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

  public List<GameState> find(Filter filter, Optional<Cursor> after, int limit) {
    Cursor start = after.orElse(NEWEST);
    // One snapshot for both queries, or a game that ends between them would not match its filter.
    return transactions.call(
        () -> {
          sql.run("set transaction isolation level repeatable read");
          return games.peekAll(
              filter.player() == null
                  ? ofAnyone(filter, start, limit)
                  : ofPlayer(filter, start, limit));
        });
  }

  /** Whether the player has a seat in any game. */
  public boolean anyOf(UUID player) {
    return !ofPlayer(new Filter(player, true, null, null, null, null, null), NEWEST, 1).isEmpty();
  }

  public long countCreatedAfter(Instant time) {
    return sql.number(
        "select coalesce(sum((select count(*) from games where %s and created_at > ?)), 0) from %s"
            .formatted(IN_CATEGORY, WANTED_CATEGORIES),
        Stream.concat(Stream.of(time), columns(CATEGORIES)).toArray());
  }

  /** Merges the newest games of each category that the filter admits. */
  private List<UUID> ofAnyone(Filter filter, Cursor after, int limit) {
    List<Category> wanted =
        CATEGORIES.stream().filter(category -> category.matches(filter)).toList();
    return sql.list(
        "select id from %s, lateral (select created_at, id from games where %s and (created_at, id) < (?, ?) %s) newest %3$s"
            .formatted(WANTED_CATEGORIES, IN_CATEGORY, NEWEST_FIRST + limit),
        row -> Sql.id(row, "id"),
        Stream.concat(columns(wanted), Stream.of(after.instant(), after.id())).toArray());
  }

  /** Merges the player's newest games in each seat. The seat indexes cover every filter column. */
  private List<UUID> ofPlayer(Filter filter, Cursor after, int limit) {
    Map<String, @Nullable Object> equal = new LinkedHashMap<>();

    equal.put("mode", filter.mode() == null ? null : WireFormat.of(filter.mode()));
    equal.put("size", filter.size());
    equal.put("cardinality(bot_levels)", filter.players());
    equal.put("rated", filter.rated());
    equal.put("status", filter.status());
    equal.values().removeIf(Objects::isNull);
    String conditions =
        equal.keySet().stream()
            .map(column -> " and " + column + " = ?")
            .collect(Collectors.joining("", filter.withPrivate() ? "" : LISTED, ""));
    List<String> seats = new ArrayList<>();
    List<@Nullable Object> values = new ArrayList<>();
    for (int seat = 1; seat <= MAX_SEATS; seat++) {
      seats.add(
          "(select created_at, id from games where player_ids[%d] = ? and (created_at, id) < (?, ?)%s%s)"
              .formatted(seat, conditions, NEWEST_FIRST + limit));
      Collections.addAll(values, filter.player(), after.instant(), after.id());
      values.addAll(equal.values());
    }
    return sql.list(
        String.join(" union ", seats) + NEWEST_FIRST + limit,
        row -> Sql.id(row, "id"),
        values.toArray());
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
