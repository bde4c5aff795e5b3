package org.quoridor.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/** Loads games, and writes them on condition that nobody else has, so any replica can serve any. */
@Singleton
public class GameStore implements PanacheRepositoryBase<GameEntity, UUID> {

  private final Cache<UUID, StoredGame> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(500_000)
          .<UUID, StoredGame>weigher((id, game) -> 20 + game.ply())
          .expireAfterAccess(Duration.ofMinutes(3))
          .build();
  private final Sql sql;
  private final TurnWriter turns;
  private final Transactions transactions;
  private final ServerClock clock;
  private final GameWriter writer;
  private final Endings endings;
  private final Event<GameCommitted> watchers;

  GameStore(
      Sql sql,
      TurnWriter turns,
      Transactions transactions,
      ServerClock clock,
      GameWriter writer,
      Endings endings,
      Event<GameCommitted> watchers) {
    this.sql = sql;
    this.turns = turns;
    this.transactions = transactions;
    this.clock = clock;
    this.writer = writer;
    this.endings = endings;
    this.watchers = watchers;
  }

  /** Fired after a write is committed. Observers must return at once, and not use the database. */
  public record GameCommitted(StoredGame game) {}

  /** The id in a path, or 404. */
  public static UUID id(String text) {
    return Words.id(text).orElseThrow(GameStore::noSuchGame);
  }

  private static ApiException noSuchGame() {
    return ErrorCode.NOT_FOUND.because("There is no game with this id.");
  }

  /** The game as this replica last saw it. Only a hint: another may have changed it since. */
  public Optional<StoredGame> cached(UUID id) {
    return Optional.ofNullable(recent.getIfPresent(id));
  }

  /** The game as it is stored, or 404. */
  public StoredGame load(UUID id) {
    // Asking for the version costs a fraction of reading the row.
    return cached(id)
        .filter(
            hint ->
                sql.exists("select from games where id = ? and version = ?", id, hint.version()))
        .orElseGet(() -> read(id));
  }

  private StoredGame read(UUID id) {
    StoredGame game =
        transactions
            .call(() -> findByIdOptional(id).map(this::detach))
            .orElseThrow(GameStore::noSuchGame);
    transactions.afterCommit(() -> remember(game));
    return game;
  }

  /** Those of the games that exist, as they are stored. */
  public List<StoredGame> loadAll(Collection<UUID> ids) {
    List<StoredGame> games =
        ids.isEmpty()
            ? List.of()
            : query(
                "select * from games where id = any(?)",
                List.of((Object) ids.toArray(UUID[]::new)));
    games.forEach(this::remember);
    return games;
  }

  /** The games, newest first. They stay out of the cache, which is for those being played. */
  List<StoredGame> peekAll(List<UUID> ids) {
    return ids.isEmpty()
        ? List.of()
        : query(
            "select * from games where id = any(?) order by created_at desc, id desc",
            List.of((Object) ids.toArray(UUID[]::new)));
  }

  /** The versions that the games are stored at. */
  public Map<UUID, Integer> versions(Collection<UUID> ids) {
    return sql
        .list(
            "select id, (select version from games where id = wanted.id) from " + Sql.WANTED_IDS,
            row -> Map.entry(Sql.id(row, "id"), row.getInt("version")),
            (Object) ids.toArray(UUID[]::new))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Each game at its version or a later one. Only those that the cache lacks are read. */
  public List<StoredGame> atLeast(Map<UUID, Integer> versions) {
    List<StoredGame> games = new ArrayList<>();
    List<UUID> behind = new ArrayList<>();
    versions.forEach(
        (id, version) ->
            cached(id)
                .filter(game -> game.version() >= version)
                .ifPresentOrElse(games::add, () -> behind.add(id)));
    games.addAll(loadAll(behind));
    return games;
  }

  /** The games that a query of {@code games.*} finds. */
  List<StoredGame> query(String text, List<Object> values) {
    return transactions.call(
        () -> {
          var query = getEntityManager().createNativeQuery(text, GameEntity.class);
          for (int i = 0; i < values.size(); i++) {
            query.setParameter(i + 1, values.get(i));
          }
          List<?> rows = query.getResultList();
          return rows.stream().map(row -> detach((GameEntity) row)).toList();
        });
  }

  /** False, with nothing written, if the game has a table's code that another has too. */
  public boolean insert(StoredGame game) {
    boolean written = writer.insert(game);
    if (written) {
      committed(game);
    }
    return written;
  }

  /** Replaces a game and returns it as stored; empty if someone else changed it first. */
  public Optional<StoredGame> replace(StoredGame before, StoredGame after) {
    if (!transactions.active() && appendMoves(before, after).join()) {
      return Optional.of(after);
    }
    Optional<StoredGame> written =
        ends(before, after) && Endings.publishes(after)
            ? transactions.call(() -> writeAll(before, after))
            : writeAll(before, after);
    written.ifPresent(this::committed);
    return written;
  }

  /**
   * Commits moves along with those of other games, without waiting. False means that nothing was
   * written: more has changed than moves, or someone else has the game. {@link #replace} settles
   * those.
   */
  public CompletableFuture<Boolean> appendMoves(StoredGame before, StoredGame after) {
    if (after.ply() == before.ply() || !after.onlyMovesSince(before) || after.play().over()) {
      return CompletableFuture.completedFuture(false);
    }
    return turns
        .write(before, after)
        .thenApply(
            written -> {
              if (written) {
                announce(after);
              }
              return written;
            });
  }

  private Optional<StoredGame> writeAll(StoredGame before, StoredGame changed) {
    boolean ends = ends(before, changed);
    StoredGame after = ends ? changed.endedAt(clock.now()) : changed;
    if (!writer.update(after, before.version())) {
      return Optional.empty();
    }
    if (ends) {
      endings.announce(after);
    }
    return Optional.of(after);
  }

  private static boolean ends(StoredGame before, StoredGame after) {
    return after.play().over() && !before.play().over();
  }

  private StoredGame detach(GameEntity row) {
    getEntityManager().detach(row);
    return GameRows.read(row);
  }

  private void committed(StoredGame game) {
    transactions.afterCommit(() -> announce(game));
  }

  private void announce(StoredGame game) {
    remember(game);
    watchers.fire(new GameCommitted(game));
  }

  private void remember(StoredGame game) {
    recent
        .asMap()
        .merge(game.id(), game, (old, fresh) -> old.version() > fresh.version() ? old : fresh);
  }
}
