package org.quoridor.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Source;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Reads games, and caches those that are being played. {@link GameWriter} writes them. */
@Singleton
public class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {

  private final Cache<UUID, GameState> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(500_000)
          .<UUID, GameState>weigher((id, game) -> 20 + game.ply())
          .expireAfterAccess(Duration.ofMinutes(3))
          .build();
  private final Sql sql;
  private final Transactions transactions;

  GameRepository(Sql sql, Transactions transactions) {
    this.sql = sql;
    this.transactions = transactions;
  }

  /** The id in a path, or 404. */
  public static UUID id(String text) {
    return WireFormat.id(text).orElseThrow(GameRepository::noSuchGame);
  }

  private static ApiException noSuchGame() {
    return CommonError.NOT_FOUND.because("There is no game with this id.");
  }

  /** The game as this replica last saw it. It may be stale if another replica has changed it. */
  public Optional<GameState> cached(UUID id) {
    return Optional.ofNullable(recent.getIfPresent(id));
  }

  /** The game as it is stored, or 404. */
  public GameState load(UUID id) {
    // Checking the version is much cheaper than reading the row.
    return cached(id)
        .filter(
            hint ->
                sql.exists("select from games where id = ? and version = ?", id, hint.version()))
        .orElseGet(() -> read(id));
  }

  private GameState read(UUID id) {
    GameState game =
        transactions
            .call(() -> findByIdOptional(id).map(this::detach))
            .orElseThrow(GameRepository::noSuchGame);
    transactions.afterCommit(() -> remember(game));
    return game;
  }

  /** Loads the games from the database, skipping unknown ids. */
  public List<GameState> loadAll(Collection<UUID> ids) {
    List<GameState> games =
        ids.isEmpty()
            ? List.of()
            : query(
                "select * from games where id = any(?)",
                List.of((Object) ids.toArray(UUID[]::new)));
    games.forEach(this::remember);
    return games;
  }

  /** Loads the games, newest first, without caching them: the cache is for games in progress. */
  public List<GameState> peekAll(List<UUID> ids) {
    return ids.isEmpty()
        ? List.of()
        : query(
            "select * from games where id = any(?) order by created_at desc, id desc",
            List.of((Object) ids.toArray(UUID[]::new)));
  }

  /**
   * Games that are known to have ended, from the cache if it has seen the end. Later changes may be
   * missing.
   */
  public List<GameState> ended(Collection<UUID> ids) {
    return cachedOr(ids, game -> game.play().over(), this::peekAll);
  }

  public Map<UUID, Integer> versions(Collection<UUID> ids) {
    return sql
        .list(
            "select id, (select version from games where id = wanted.id) from " + Sql.WANTED_IDS,
            row -> Map.entry(Sql.id(row, "id"), row.getInt("version")),
            (Object) ids.toArray(UUID[]::new))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  /** Each game at the given version or later. Only those that the cache cannot supply are read. */
  public List<GameState> atLeast(Map<UUID, Integer> versions) {
    return cachedOr(
        versions.keySet(),
        game -> game.version() >= Objects.requireNonNull(versions.get(game.id())),
        this::loadAll);
  }

  private List<GameState> cachedOr(
      Collection<UUID> ids,
      Predicate<GameState> recentEnough,
      Function<List<UUID>, List<GameState>> reader) {
    List<GameState> games = new ArrayList<>();
    List<UUID> missing = new ArrayList<>();
    ids.forEach(
        id -> cached(id).filter(recentEnough).ifPresentOrElse(games::add, () -> missing.add(id)));
    games.addAll(reader.apply(missing));
    return games;
  }

  /** Runs a native query that selects {@code games.*}. */
  List<GameState> query(String text, List<Object> values) {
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

  /** Runs before the other observers, which may then read the cache. */
  void on(@Observes @Priority(1) GameCommitted committed) {
    remember(committed.game());
  }

  private GameState detach(GameEntity row) {
    getEntityManager().detach(row);
    return GameMapper.read(row);
  }

  private void remember(GameState game) {
    // An import can be deleted, and no replica would be told.
    if (game.origin().source() == Source.IMPORT) {
      return;
    }
    recent
        .asMap()
        .merge(game.id(), game, (old, fresh) -> old.version() > fresh.version() ? old : fresh);
  }
}
