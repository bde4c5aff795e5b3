package org.quoridor.rating.leaderboard;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.Player;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingEntity.Opponents;

/** Stores ratings, and keeps each one's {@link RankBucket} up to date. */
@Singleton
public class RatingRepository implements PanacheRepositoryBase<RatingEntity, UUID> {
  private static final String ALL = "ratings";
  private static final int BATCH = 2000;
  private static final int OPPONENTS_TO_BE_ESTABLISHED = 5;

  private static final String SAVE_ALL =
      """
      insert into ratings as stored (player_id, rating, deviation, volatility, games, wins,
        last_played_at, established_until, shelf, opponents, version)
      select *, 1 from unnest(?::uuid[], ?::float8[], ?::float8[], ?::float8[], ?::int[], ?::int[],
        ?::timestamptz[], ?::timestamptz[], ?::int[], ?::text[])
      on conflict (player_id) do update set rating = excluded.rating, deviation = excluded.deviation,
        volatility = excluded.volatility, games = excluded.games, wins = excluded.wins,
        last_played_at = excluded.last_played_at, established_until = excluded.established_until,
        shelf = excluded.shelf, opponents = excluded.opponents, version = stored.version + 1
      returning *
      """;

  /**
   * The trigger that counts players would lock these rows in any order. An upsert locks a row that
   * it leaves unchanged.
   */
  private static final String LOCK_BUCKETS =
      """
      insert into shelf_counts select distinct bucket, 0 from unnest((select ?::int[])) as bucket
      order by bucket on conflict (shelf) do update set players = 0 where false
      """;

  private final RatingRules rules;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Sql sql;
  private final ServerClock clock;

  RatingRepository(
      RatingRules rules, PlayerDirectory players, Outbox outbox, Sql sql, ServerClock clock) {
    this.rules = rules;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
  }

  /** Keeps every other writer of ratings out until the transaction ends. Take it before reading. */
  public void lockRatings() {
    sql.lock(ALL);
  }

  /**
   * Like {@link #lockRatings} for some players, so that replicas rate different players at once.
   * Locks are taken in this order: all ratings, players, rank buckets.
   */
  public void lockRatingsOf(Collection<UUID> ids) {
    sql.lockShared(ALL);
    sql.lockAll(ids.stream().map(id -> "rating of " + id));
  }

  public PlayerRecord recordOf(UUID player) {
    return findByIdOptional(player).map(RatingEntity::record).orElseGet(rules::newcomer);
  }

  /** The stored ratings, omitting players who have none. */
  public Map<UUID, PlayerRecord> records(Collection<UUID> ids) {
    return byPlayer(
        "select * from ratings where player_id = any(?)", (Object) ids.toArray(UUID[]::new));
  }

  /** The next stored ratings, in the order of the players' ids. */
  public Map<UUID, PlayerRecord> recordsAfter(UUID player, int limit) {
    return byPlayer(
        "select * from ratings where player_id > ? order by player_id limit ?", player, limit);
  }

  private Map<UUID, PlayerRecord> byPlayer(String query, Object... values) {
    Map<UUID, PlayerRecord> records = new LinkedHashMap<>();
    sql.list(query, row -> Map.entry(Sql.id(row, "player_id"), read(row)), values)
        .forEach(entry -> records.put(entry.getKey(), entry.getValue()));
    return records;
  }

  static PlayerRecord read(ResultSet row) throws SQLException {
    return new PlayerRecord(
        new Rating(
            row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility")),
        row.getInt("games"),
        row.getInt("wins"),
        Sql.optionalInstant(row, "last_played_at").orElse(null));
  }

  /** Stores locked players' ratings, and tells the other services. */
  public void save(Map<UUID, PlayerRecord> records) {
    store(records).forEach(outbox::publish);
  }

  /** Like {@link #save}, with bulk events. */
  public void saveCorrections(Map<UUID, PlayerRecord> records) {
    outbox.publishBulk(store(records));
  }

  private List<RatingChanged> store(Map<UUID, PlayerRecord> records) {
    if (records.isEmpty()) {
      return List.of();
    }
    Map<UUID, Player> accounts = players.allStored(records.keySet());
    Map<UUID, RatingEntity> stored =
        list("playerId in ?1", records.keySet()).stream()
            .collect(Collectors.toMap(row -> row.playerId, Function.identity()));
    stored.values().forEach(getEntityManager()::detach);
    List<RatingEntity> rows = new ArrayList<>();
    List<@Nullable Integer> buckets = new ArrayList<>();
    records.forEach(
        (player, record) -> {
          RatingEntity row = stored.getOrDefault(player, new RatingEntity());
          row.playerId = player;
          buckets.add(row.rankBucket);
          row.set(record);
          assignBucket(row, Objects.requireNonNull(accounts.get(player)));
          buckets.add(row.rankBucket);
          rows.add(row);
        });
    sql.run(
        LOCK_BUCKETS, (Object) buckets.stream().filter(Objects::nonNull).toArray(Integer[]::new));
    return sql.list(
        SAVE_ALL,
        this::changed,
        Sql.columns(
            rows,
            List.of(
                it -> it.playerId,
                it -> it.rating,
                it -> it.deviation,
                it -> it.volatility,
                it -> it.games,
                it -> it.wins,
                it -> it.lastPlayedAt,
                it -> it.establishedUntil,
                it -> it.rankBucket,
                it -> it.opponents)));
  }

  /** The events that would announce the next stored ratings, in the order of the players' ids. */
  public List<RatingChanged> eventsAfter(UUID player, int limit) {
    return sql.list(
        "select * from ratings where player_id > ? order by player_id limit ?",
        this::changed,
        player,
        limit);
  }

  private RatingChanged changed(ResultSet row) throws SQLException {
    PlayerRecord record = read(row);
    return new RatingChanged(
        Sql.id(row, "player_id"),
        record.rating().value(),
        record.rating().deviation(),
        row.getLong("version"),
        rules.provisionalFrom(record));
  }

  /** A ban or an erasure hides the player's row, and an unban brings it back. */
  void on(@Observes PlayerChanged event) {
    if (event.player().version() > 1) {
      lockRatings();
      findByIdOptional(event.player().id()).ifPresent(this::assignBucket);
    }
  }

  private void assignBucket(RatingEntity row) {
    assignBucket(row, players.stored(row.playerId));
  }

  private void assignBucket(RatingEntity row, Player player) {
    boolean shown = row.games > 0 && player.status() == Player.Status.ACTIVE;
    Optional<Instant> reliableUntil = rules.establishedUntil(row.record());
    if (row.opponents == null) {
      row.opponents = row.establishedUntil == null ? Opponents.TOO_FEW : Opponents.EXEMPT;
    }
    if (shown
        && reliableUntil.isPresent()
        && row.opponents == Opponents.TOO_FEW
        && hasMetEnough(row.playerId)) {
      row.opponents = Opponents.ENOUGH;
    }
    Optional<Instant> until = reliableUntil.filter(time -> row.opponents != Opponents.TOO_FEW);
    row.establishedUntil = until.orElse(null);
    row.rankBucket =
        shown
            ? RankBucket.of(
                Ladder.of(player), row.rating, until.filter(clock.now()::isBefore).isPresent())
            : null;
  }

  private boolean hasMetEnough(UUID player) {
    return sql.number(
"""
select count(distinct case when winner_id = ? then loser_id else winner_id end) from ledger game
where (winner_id = ? or loser_id = ?)
  and (select max(correction) from ledger where game_id = game.game_id) % 2 = 0
""",
            player, player, player)
        >= OPPONENTS_TO_BE_ESTABLISHED;
  }

  /**
   * Has the next {@link #save} count these players' opponents again, since a game is being voided
   * or restored.
   */
  public void recountOpponents(List<UUID> players) {
    players.forEach(
        player ->
            findByIdOptional(player)
                .filter(row -> row.opponents == Opponents.ENOUGH)
                .ifPresent(row -> row.opponents = Opponents.TOO_FEW));
  }

  @Scheduled(identity = "demote-idle", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void demoteIdle() {
    lockRatings();
    sql.run(
        """
        update ratings set shelf = shelf + %1$d where player_id in (
          select player_id from ratings where shelf < %1$d and established_until <= ? limit %2$d)
        """
            .formatted(RankBucket.TIER, BATCH),
        clock.now());
    sql.run(
        "update ratings set shelf = shelf + %d where shelf between %d and %d and established_until <= ?"
            .formatted(RankBucket.TIER, RankBucket.BORDER, RankBucket.BOTS + RankBucket.TIER - 1),
        clock.now());
  }
}
