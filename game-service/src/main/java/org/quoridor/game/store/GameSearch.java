package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.Cursor;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.Sql;
import org.quoridor.engine.Mode;
import org.quoridor.engine.game.Status;

/** Finds games, newest first. */
@Singleton
public class GameSearch {
  private final GameStore store;

  private final Sql sql;

  GameSearch(GameStore store, Sql sql) {
    this.sql = sql;
    this.store = store;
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

  public static Cursor cursorAfter(StoredGame game) {
    return Cursor.of(game.origin().createdAt(), game.id());
  }

  public Optional<StoredGame> withCode(String code) {
    return sql.first(
            "select id, version from games where code = ?",
            row -> Map.of(Sql.id(row, "id"), row.getInt("version")),
            code)
        .flatMap(version -> store.atLeast(version).stream().findFirst());
  }

  /** The games that the player waits for or plays in. */
  public List<StoredGame> openFor(UUID player) {
    return store.query(
        "select games.* from participants join games on id = game_id"
            + " where player_id = ? and active order by games.created_at desc",
        List.of(player));
  }

  public List<StoredGame> find(Filter filter, Optional<Cursor> after, int limit) {
    // A player's games are walked in the order of their own index, and all games in that of theirs.
    boolean ofPlayer = filter.player() != null;
    String time = ofPlayer ? "participants.created_at" : "created_at";
    String id = ofPlayer ? "game_id" : "id";
    Conditions where = new Conditions();
    where.add("player_id = ?", filter.player());
    where.add("kind = ?", filter.withPrivate() ? null : Kind.QUEUE.name());
    where.add("mode = ?", filter.mode() == null ? null : Words.of(filter.mode()));
    where.add("size = ?", filter.size());
    where.add("cardinality(player_ids) = ?", filter.players());
    where.add("rated = ?", filter.rated());
    if (filter.status() != null) {
      // Written out, so that the planner can choose the index of open games.
      where.parts.add("status = '" + filter.status().name() + "'");
    }
    if (after.isPresent()) {
      where.parts.add("(" + time + ", " + id + ") < (?, ?)");
      where.values.addAll(List.of(after.get().instant(), after.get().id()));
    }
    return store.query(
        "select games.* from %s where %s order by %s desc, %s desc limit %d"
            .formatted(
                ofPlayer ? "participants join games on id = game_id" : "games",
                String.join(" and ", where.parts),
                time,
                id,
                limit),
        where.values);
  }

  private static final class Conditions {
    final List<String> parts = new ArrayList<>(List.of("true"));
    final List<Object> values = new ArrayList<>();

    void add(String condition, @Nullable Object value) {
      if (value != null) {
        parts.add(condition);
        values.add(value);
      }
    }
  }
}
