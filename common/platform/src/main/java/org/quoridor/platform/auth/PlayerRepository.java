package org.quoridor.platform.auth;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.Nested;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** This service's copy of the accounts. Every replica sees a change within a second. */
@Singleton
public class PlayerRepository extends Repository {
  private static final LoopTiming POLL =
      LoopTiming.every(Duration.ofMillis(500)).whenIdle(Duration.ofMillis(900));

  /** Rows are timestamped before they commit, so each poll also covers the last few seconds. */
  private static final Duration OVERLAP = Duration.ofSeconds(6);

  private final Cache<UUID, Player> cache =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(50_000)
          .expireAfterWrite(Duration.ofMinutes(5))
          .build();
  private final Transactions transactions;
  private Instant polledAt = Instant.EPOCH;
  private final jakarta.enterprise.event.Event<CachedNameChanged> nameChanges;

  PlayerRepository(
      Transactions transactions, jakarta.enterprise.event.Event<CachedNameChanged> nameChanges) {
    this.nameChanges = nameChanges;
    this.transactions = transactions;
  }

  /**
   * Fired on each replica when a name that it had cached changes. Observers must return at once.
   */
  public record CachedNameChanged(UUID player) {}

  private record Row(@JsonUnwrapped Player player, String nameKey) {}

  private record Change(Instant now, @Nested Player player) {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    polledAt = sql.statement("select now()").one(Instant.class);
    jobs.start("player-changes", POLL, Loop.of(this::refresh));
  }

  /** Runs before the service's own observers, so that they can read the {@link #stored} state. */
  void on(@Observes @Priority(1) PlayerChanged event) {
    upsert(event.player());
  }

  /**
   * The name is cached at once, for the messages that this transaction writes. It holds whether or
   * not that commits.
   */
  void on(@Observes @Priority(1) Event.PlayerRenamed event) {
    upsert(event.player());
    updateCache(event.player());
  }

  /** Stores a player, unless a newer version is known. */
  public void upsert(Player player) {
    upsertAll(List.of(player));
  }

  /**
   * Like {@link #upsert}. It locks the players' rows in order of id, even those that it does not
   * change.
   */
  public void upsertAll(List<Player> players) {
    sql.statement(
            """
            insert into known_players as known (id, username, name_key, status, guest, admin, token_epoch, version, bot, moderator)
            select distinct on (id) id, username, name_key, status, guest, admin, token_epoch, version, bot, moderator
            from json_populate_recordset(null::known_players, :rows::json) order by id, version desc
            on conflict (id) do update set
              username = excluded.username, name_key = excluded.name_key, status = excluded.status,
              guest = excluded.guest, admin = excluded.admin, token_epoch = excluded.token_epoch,
              version = excluded.version, bot = excluded.bot, moderator = excluded.moderator, changed_at = excluded.changed_at
            where known.version < excluded.version
            """)
        .bindRows(
            players.stream().map(player -> new Row(player, NameKey.of(player.username()))).toList())
        .run();
    transactions.afterCommit(() -> players.forEach(this::updateCache));
  }

  /** Deletes a guest whom nothing in this service refers to. */
  public void deleteGuest(UUID id) {
    sql.statement("delete from known_players where id = :id and guest").bind("id", id).run();
    sql.statement("delete from preferences where player_id = :id").bind("id", id).run();
    transactions.afterCommit(() -> cache.invalidate(id));
  }

  /** Stores a token's player if the token arrived before their {@link PlayerChanged} event. */
  public void catchUp(Player player) {
    if (get(player.id()).version() < player.version()) {
      upsert(player);
    }
  }

  public Player get(UUID id) {
    return Objects.requireNonNull(cache.get(id, this::stored));
  }

  /** The player, if that needs no query. */
  public Optional<Player> cached(UUID id) {
    return Optional.ofNullable(cache.getIfPresent(id));
  }

  /** Several players, with at most one query. */
  public Map<UUID, Player> getAll(Collection<UUID> ids) {
    return cache.getAll(ids, this::allStored);
  }

  /** Reads the player from the database, for decisions that must not rely on the cache. */
  public Player stored(UUID id) {
    return Objects.requireNonNull(allStored(Set.of(id)).get(id));
  }

  /** The player who has this id, or now has this name. An erased player has neither. */
  public Optional<Player> named(String nameOrId) {
    return allNamed(List.of(nameOrId)).stream().findFirst();
  }

  /** Like {@link #named} for several, with one query. Keeps their order, and omits unknown ones. */
  public List<Player> allNamed(List<String> namesOrIds) {
    return sql.statement(
            """
                select known.* from unnest(:ids::uuid[], :names::text[]) with ordinality as wanted (id, name_key, number), lateral (
              select * from known_players where (id = wanted.id or name_key = wanted.name_key) and status <> 'ERASED'
              order by changed_at desc limit 1) known
            order by number
            """)
        .bindIds(namesOrIds.stream().map(text -> WireFormat.id(text.strip()).orElse(null)).toList())
        .bind("names", namesOrIds.stream().map(NameKey::of).toArray(String[]::new))
        .list(Player.class);
  }

  /** Like {@link #stored}, for several players with one query. */
  public Map<UUID, Player> allStored(Set<? extends UUID> ids) {
    Map<UUID, Player> players = ids.stream().collect(Collectors.toMap(id -> id, Player::unknown));
    sql.statement("select known_players.* from " + WANTED_IDS + " join known_players using (id)")
        .bindIds(ids)
        .list(Player.class)
        .forEach(player -> players.put(player.id(), player));
    return players;
  }

  private void refresh() {
    // The outer join gives the time also when nobody has changed.
    List<Change> changes =
        sql.statement(
                "select now(), known_players.* from (select) clock left join known_players on"
                    + " changed_at > :since")
            .bind("since", polledAt.minus(OVERLAP))
            .list(Change.class);
    changes.stream()
        .map(Change::player)
        .filter(player -> player.id() != null)
        .forEach(this::updateCache);
    polledAt = changes.get(0).now();
  }

  private void updateCache(Player player) {
    Player before = cache.getIfPresent(player.id());
    Player after =
        cache.asMap().computeIfPresent(player.id(), (id, cached) -> cached.newerOf(player));
    if (before != null
        && after != null
        && before.version() > 0
        && after.status() != Player.Status.ERASED
        && !before.username().equals(after.username())) {
      nameChanges.fire(new CachedNameChanged(player.id()));
    }
  }
}
