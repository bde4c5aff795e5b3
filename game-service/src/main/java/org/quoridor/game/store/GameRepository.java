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
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Status;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.replicas.ReplicaChannel;

/** Reads games, and caches those that are being played. {@link GameWriter} writes them. */
@Singleton
public class GameRepository extends Repository implements PanacheRepositoryBase<GameEntity, UUID> {

  private final Cache<UUID, Cached> recent =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(500_000)
          .<UUID, Cached>weigher((id, cached) -> 20 + cached.game().ply())
          .expireAfterAccess(Duration.ofMinutes(3))
          .build();
  private final AtomicInteger resyncs = new AtomicInteger();
  private final Transactions transactions;
  private final ReplicaChannel replicas;

  GameRepository(Transactions transactions, ReplicaChannel replicas) {
    this.transactions = transactions;
    this.replicas = replicas;
  }

  /** A game, and how many resyncs there had been when it was last known to be current. */
  private record Cached(GameState game, int resyncs) {}

  /** The id in a path, or 404. */
  public static UUID id(String text) {
    return WireFormat.id(text).orElseThrow(GameRepository::noSuchGame);
  }

  private static ApiException noSuchGame() {
    return CommonError.NOT_FOUND.because("There is no game with this id.");
  }

  /** The game as this replica last saw it. It may be stale if another replica has changed it. */
  public Optional<GameState> cached(UUID id) {
    return Optional.ofNullable(recent.getIfPresent(id)).map(Cached::game);
  }

  /** The cached game, if no change to it can have been missed. */
  public Optional<GameState> cachedIfCurrent(UUID id) {
    return Optional.ofNullable(recent.getIfPresent(id))
        .filter(cached -> replicas.alone() && cached.resyncs() == resyncs.get())
        .map(Cached::game);
  }

  void on(@Observes ReplicaChannel.Resync resync) {
    resyncs.incrementAndGet();
  }

  /** The game as it is stored, or 404. */
  public GameState load(UUID id) {
    // Checking the version is much cheaper than reading the row.
    return cached(id)
        .filter(
            hint ->
                sql.statement("select from games where id = :id and version = :version")
                    .bind("id", id)
                    .bind("version", hint.version())
                    .exists())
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
    List<GameState> games = peekAll(ids);
    games.forEach(this::remember);
    return games;
  }

  /** Loads the games, newest first, without caching them: the cache is for games in progress. */
  public List<GameState> peekAll(Collection<UUID> ids) {
    return ids.isEmpty()
        ? List.of()
        : query(
            "select * from games where id = any(?1) order by created_at desc, id desc",
            ids.toArray(UUID[]::new));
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
        .statement("select id, (select version from games where id = wanted.id) from " + WANTED_IDS)
        .bindIds(ids)
        .list(Version.class)
        .stream()
        .collect(Collectors.toMap(Version::id, Version::version));
  }

  record Version(UUID id, int version) {}

  public Optional<GameState> withCode(String code) {
    return sql.statement("select id, version from games where code = :code")
        .bind("code", code)
        .first(Version.class)
        .flatMap(row -> atLeast(Map.of(row.id(), row.version())).stream().findFirst());
  }

  /** The games that the player waits for or plays in. */
  public List<GameState> openFor(UUID player) {
    return query(
        "select games.* from participants join games on id = game_id where player_id = ?1 and"
            + " active order by games.created_at desc",
        player);
  }

  public long countWith(Status status) {
    return sql.statement("select count(*) from games where status = '" + status.name() + "'")
        .one(Long.class);
  }

  /** The daily games that are being played, or wait for players. */
  public long countDaily() {
    return sql.statement("select count(*) from games where daily and check_at is not null")
        .one(Long.class);
  }

  /** Up to 1,000 of the games in which a bot has been to move since that time or longer. */
  public List<GameState> waitingForBots(PlayTime since) {
    // A position's text ends with the seat to move, from 1. The order and the limit keep the
    // planner to the index of games with bots: it would otherwise scan every daily game.
    return loadAll(
        sql.statement(
                """
                select id from games where status = 'PLAYING' and 0 < any(bot_levels)
                  and bot_levels[right(position, 1)::int] > 0 and turn_since <= :since order by id limit 1000
                """)
            .bind("since", since.instant())
            .list(UUID.class));
  }

  /** The live games in progress in which someone has yet to move. */
  public List<GameState> awaitingFirstMoves() {
    return loadAll(
        sql.statement(
                "select id from games where check_at is not null and not daily and status ="
                    + " 'PLAYING' and length(movers) < cardinality(player_ids)")
            .list(UUID.class));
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
  private List<GameState> query(String text, Object value) {
    return transactions.call(
        () -> {
          List<?> rows =
              getEntityManager()
                  .createNativeQuery(text, GameEntity.class)
                  .setParameter(1, value)
                  .getResultList();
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
        .merge(
            game.id(),
            new Cached(game, resyncs.get()),
            (old, fresh) -> old.game().version() > fresh.game().version() ? old : fresh);
  }
}
