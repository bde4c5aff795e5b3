package org.quoridor.platform.auth;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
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
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Pace;

/** This service's copy of the accounts. Every replica sees a change within a second. */
@Singleton
public class PlayerDirectory {
  private static final Pace POLL =
      Pace.every(Duration.ofMillis(500)).whenIdle(Duration.ofMillis(900));

  /** Rows are timestamped before they commit, so each poll also covers the last few seconds. */
  private static final Duration OVERLAP = Duration.ofSeconds(6);

  private final Cache<UUID, Player> cache =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(50_000)
          .expireAfterWrite(Duration.ofMinutes(5))
          .build();
  private final Sql sql;
  private final Transactions transactions;
  private Instant polledAt = Instant.EPOCH;

  PlayerDirectory(Sql sql, Transactions transactions) {
    this.sql = sql;
    this.transactions = transactions;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    polledAt = databaseTime();
    jobs.loop(POLL, "player-changes", this::refresh);
  }

  /** Runs before the service's own observers, so that they can read the {@link #stored} state. */
  void on(@Observes @Priority(1) PlayerChanged event) {
    upsert(event.player());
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
    sql.run(
        """
        insert into known_players as known
          (id, username, name_key, status, guest, admin, token_epoch, version, bot)
        select distinct on (id) *
        from unnest((select ?::uuid[]), ?, ?, ?, ?::bool[], ?::bool[], ?::int[], ?::int[], ?::bool[])
          as sent (id, username, name_key, status, guest, admin, token_epoch, version, bot)
        order by id, version desc
        on conflict (id) do update set
          username = excluded.username, name_key = excluded.name_key, status = excluded.status,
          guest = excluded.guest, admin = excluded.admin, token_epoch = excluded.token_epoch,
          version = excluded.version, bot = excluded.bot, changed_at = excluded.changed_at
        where known.version < excluded.version
        """,
        Sql.columns(
            players,
            List.of(
                Player::id,
                Player::username,
                player -> NameKey.of(player.username()),
                Player::status,
                Player::guest,
                Player::admin,
                Player::tokenEpoch,
                Player::version,
                Player::bot)));
    transactions.afterCommit(() -> players.forEach(this::updateCache));
  }

  /** Deletes a guest whom nothing in this service refers to. */
  public void deleteGuest(UUID id) {
    sql.run("delete from known_players where id = ? and guest", id);
    sql.run("delete from preferences where player_id = ?", id);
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
    return sql.list(
        """
        select known.* from unnest(?::uuid[], ?::text[]) with ordinality as wanted (id, name_key, number), lateral (
          select * from known_players where (id = wanted.id or name_key = wanted.name_key) and status <> 'ERASED'
          order by changed_at desc limit 1) known
        order by number
        """,
        PlayerDirectory::read,
        namesOrIds.stream()
            .map(text -> WireFormat.id(text.strip()).orElse(null))
            .toArray(UUID[]::new),
        namesOrIds.stream().map(NameKey::of).toArray(String[]::new));
  }

  /** Like {@link #stored}, for several players with one query. */
  public Map<UUID, Player> allStored(Set<? extends UUID> ids) {
    Map<UUID, Player> players = ids.stream().collect(Collectors.toMap(id -> id, Player::unknown));
    Object wanted = ids.toArray(UUID[]::new);
    sql.list(
            "select known_players.* from " + Sql.WANTED_IDS + " join known_players using (id)",
            PlayerDirectory::read,
            wanted)
        .forEach(player -> players.put(player.id(), player));
    return players;
  }

  private void refresh() {
    // The outer join gives the time also when nobody has changed.
    List<Map.Entry<Instant, Optional<Player>>> rows =
        sql.list(
            "select now(), known_players.* from (select) clock left join known_players on"
                + " changed_at > ?",
            row ->
                Map.entry(
                    Sql.instant(row, "now"),
                    row.getObject("id") == null ? Optional.empty() : Optional.of(read(row))),
            polledAt.minus(OVERLAP));
    rows.forEach(row -> row.getValue().ifPresent(this::updateCache));
    polledAt = rows.get(0).getKey();
  }

  private Instant databaseTime() {
    return sql.first("select now()", row -> Sql.instant(row, "now")).orElseThrow();
  }

  private void updateCache(Player player) {
    cache.asMap().computeIfPresent(player.id(), (id, cached) -> cached.newerOf(player));
  }

  private static Player read(ResultSet row) throws SQLException {
    return new Player(
        Sql.id(row, "id"),
        row.getString("username"),
        Player.Status.valueOf(row.getString("status")),
        row.getBoolean("guest"),
        row.getBoolean("admin"),
        row.getInt("token_epoch"),
        row.getInt("version"),
        row.getBoolean("bot"));
  }
}
