package org.quoridor.rating.leaderboard;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Event.RatingChanged;
import org.quoridor.contracts.Ladder;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.glicko.PlayerRecord;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRow.Opponents;

/** Stores ratings in batches, and keeps each one's {@link RankBucket} up to date. */
@Singleton
public class RatingRepository extends Repository {
  private static final String ALL = "ratings";
  private static final int BATCH = 2000;
  private static final int OPPONENTS_TO_BE_ESTABLISHED = 5;

  private static final String SAVE_ALL =
      """
      insert into ratings as stored select * from json_populate_recordset(null::ratings, :rows::json)
      on conflict (player_id, category) do update set rating = excluded.rating, deviation = excluded.deviation,
        volatility = excluded.volatility, games = excluded.games, wins = excluded.wins,
        last_played_at = excluded.last_played_at, established_until = excluded.established_until,
        ladder = excluded.ladder,
        rank_bucket = excluded.rank_bucket, opponents = excluded.opponents, version = excluded.version
      """;

  /**
   * The trigger that counts players would lock these rows in any order. An upsert locks a row that
   * it leaves unchanged.
   */
  private static final String LOCK_BUCKETS =
      """
      insert into rank_counts select distinct ladder, rank_bucket, 0, category from json_populate_recordset(null::rank_counts, :rows::json)
      where rank_bucket is not null order by 4, 1, 2 on conflict (category, ladder, rank_bucket) do update set players = 0 where false
      """;

  private final RatingRules rules;
  private final PlayerRepository players;
  private final Outbox outbox;
  private final AdvisoryLocks locks;

  RatingRepository(
      RatingRules rules, PlayerRepository players, Outbox outbox, AdvisoryLocks locks) {
    this.rules = rules;
    this.players = players;
    this.outbox = outbox;
    this.locks = locks;
  }

  /** Keeps every other writer of ratings out until the transaction ends. Take it before reading. */
  public void lockRatings() {
    locks.lock(ALL);
  }

  /**
   * Like {@link #lockRatings} for some players, so that replicas rate different players at once.
   * Locks are taken in this order: all ratings, players, rank buckets.
   */
  public void lockRatingsOf(Collection<UUID> ids) {
    locks.lockShared(ALL);
    locks.lockAll(ids.stream().map(id -> "rating of " + id));
  }

  public PlayerRecord recordOf(RatingKey rating) {
    return records(List.of(rating.player())).getOrDefault(rating, rules.newcomer());
  }

  /** All the ratings that these players have stored. */
  public Map<RatingKey, PlayerRecord> records(Collection<UUID> ids) {
    return rowsOf(ids).stream().collect(Collectors.toMap(RatingRow::key, RatingRow::record));
  }

  /** The next players who have a stored rating, in the order of their ids. */
  public List<UUID> playersAfter(UUID player, int limit) {
    return sql.statement(
            "select distinct player_id from ratings where player_id > :player order by player_id"
                + " limit "
                + limit)
        .bind("player", player)
        .list(UUID.class);
  }

  private List<RatingRow> rowsOf(Collection<UUID> ids) {
    return sql.statement("select * from ratings where player_id = any(:ids) order by player_id")
        .bindIds(ids)
        .list(RatingRow.class);
  }

  private static Set<UUID> playersOf(Collection<RatingKey> ratings) {
    return ratings.stream().map(RatingKey::player).collect(Collectors.toSet());
  }

  private record Bucket(RatingCategory category, Ladder ladder, @Nullable Integer rankBucket) {}

  /** Stores locked players' ratings, and tells the other services. */
  public void save(Map<RatingKey, PlayerRecord> records) {
    store(records).forEach(outbox::publish);
  }

  /** Like {@link #save}, with bulk events. */
  public void saveCorrections(Map<RatingKey, PlayerRecord> records) {
    outbox.publishBulk(store(records));
  }

  private List<RatingChanged> store(Map<RatingKey, PlayerRecord> records) {
    if (records.isEmpty()) {
      return List.of();
    }
    Map<UUID, Player> accounts = players.allStored(playersOf(records.keySet()));

    Map<RatingKey, RatingRow> stored =
        rowsOf(accounts.keySet()).stream()
            .collect(Collectors.toMap(RatingRow::key, Function.identity()));
    List<RatingRow> rows = new ArrayList<>();
    List<Bucket> buckets = new ArrayList<>();
    records.forEach(
        (key, record) -> {
          RatingRow row = stored.getOrDefault(key, new RatingRow());
          Integer before = row.rankBucket;
          row.playerId = key.player();
          row.category = key.category();
          row.version++;
          row.set(record);
          assignBucket(row, Objects.requireNonNull(accounts.get(key.player())));
          Collections.addAll(
              buckets,
              new Bucket(row.category, row.ladder, before),
              new Bucket(row.category, row.ladder, row.rankBucket));
          rows.add(row);
        });
    sql.statement(LOCK_BUCKETS).bindRows(buckets).run();
    sql.statement(SAVE_ALL).bindRows(rows).run();
    return rows.stream().map(this::changed).toList();
  }

  /** The events that would announce the ratings of the next players, in the order of their ids. */
  public List<RatingChanged> eventsAfter(UUID player, int limit) {
    return rowsOf(playersAfter(player, limit)).stream().map(this::changed).toList();
  }

  private RatingChanged changed(RatingRow row) {
    return new RatingChanged(
        row.playerId,
        row.rating,
        row.deviation,
        row.version,
        rules.provisionalFrom(row.record()),
        row.category);
  }

  /** A ban or an erasure hides the player's rows, and an unban brings them back. */
  void on(@Observes PlayerChanged event) {
    if (event.player().version() > 1) {
      lockRatings();
      List<RatingRow> rows = rowsOf(List.of(event.player().id()));
      rows.forEach(row -> assignBucket(row, players.stored(row.playerId)));
      sql.statement(SAVE_ALL).bindRows(rows).run();
    }
  }

  private void assignBucket(RatingRow row, Player player) {
    boolean shown = row.games > 0 && player.status() == Player.Status.ACTIVE;
    Optional<Instant> reliableUntil = rules.establishedUntil(row.record(), row.category);
    if (row.opponents == null) {
      row.opponents = row.establishedUntil == null ? Opponents.TOO_FEW : Opponents.EXEMPT;
    }
    if (shown
        && reliableUntil.isPresent()
        && row.opponents == Opponents.TOO_FEW
        && hasMetEnough(row.key())) {
      row.opponents = Opponents.ENOUGH;
    }
    Optional<Instant> until = reliableUntil.filter(time -> row.opponents != Opponents.TOO_FEW);
    row.establishedUntil = until.orElse(null);
    row.ladder = Ladder.of(player);
    row.rankBucket =
        shown ? RankBucket.of(row.rating, until.filter(clock.now()::isBefore).isPresent()) : null;
  }

  private boolean hasMetEnough(RatingKey rating) {
    return sql.statement(
                """
                select count(distinct case when winner_id = :player then loser_id else winner_id end) from ledger game
                where (winner_id = :player or loser_id = :player) and category = :category
                  and (select max(correction) from ledger where game_id = game.game_id) % 2 = 0
                """)
            .bind("player", rating.player())
            .bind("category", rating.category())
            .one(Long.class)
        >= OPPONENTS_TO_BE_ESTABLISHED;
  }

  /**
   * Has the next {@link #save} count these players' opponents again, since a game is being voided
   * or restored.
   */
  public void recountOpponents(List<UUID> players, RatingCategory category) {
    sql.statement(
            "update ratings set opponents = 'TOO_FEW' where player_id = any(:ids) and category ="
                + " :category and opponents = 'ENOUGH'")
        .bindIds(players)
        .bind("category", category)
        .run();
  }

  @Scheduled(identity = "demote-idle", every = "1m", concurrentExecution = SKIP)
  @Transactional
  void demoteIdle() {
    lockRatings();
    sql.statement(
            """
            update ratings set rank_bucket = rank_bucket + %1$d where (player_id, category) in (
              select player_id, category from ratings where rank_bucket < %1$d and established_until <= :now limit %2$d)
            """
                .formatted(RankBucket.TIER, BATCH))
        .bind("now", clock.now())
        .run();
  }
}
