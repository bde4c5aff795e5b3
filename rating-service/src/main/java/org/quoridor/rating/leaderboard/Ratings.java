package org.quoridor.rating.leaderboard;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.PlayerChanged;
import org.quoridor.common.events.Event.RatingChanged;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;
import org.quoridor.rating.glicko.Form;
import org.quoridor.rating.glicko.Rating;
import org.quoridor.rating.glicko.RatingRules;

/** Stores ratings, and keeps each on its shelf of the leaderboard. */
@Singleton
public class Ratings implements PanacheRepositoryBase<RatingEntity, UUID> {
  private static final int BATCH = 2000;

  private static final String SAVE_ALL =
      """
      insert into ratings as stored (player_id, rating, deviation, volatility, games, wins,
        last_played_at, established_until, shelf, version)
      select *, 1 from unnest(?::uuid[], ?::float8[], ?::float8[], ?::float8[], ?::int[], ?::int[],
        ?::timestamptz[], ?::timestamptz[], ?::int[])
      on conflict (player_id) do update set rating = excluded.rating, deviation = excluded.deviation,
        volatility = excluded.volatility, games = excluded.games, wins = excluded.wins,
        last_played_at = excluded.last_played_at, established_until = excluded.established_until,
        shelf = excluded.shelf, version = stored.version + 1
      returning player_id, rating, deviation, version
      """;

  private final RatingRules rules;
  private final PlayerDirectory players;
  private final Outbox outbox;
  private final Sql sql;
  private final ServerClock clock;

  Ratings(RatingRules rules, PlayerDirectory players, Outbox outbox, Sql sql, ServerClock clock) {
    this.rules = rules;
    this.players = players;
    this.outbox = outbox;
    this.sql = sql;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "demote-idle", this::demoteIdle);
  }

  /**
   * Every writer takes this before it reads. One lock for all gives the ledger a single order, and
   * rules out deadlocks on the counts that many players share.
   */
  public void lockAll() {
    sql.lock("ratings");
  }

  public Form form(UUID player) {
    return findByIdOptional(player).map(RatingEntity::form).orElseGet(rules::newcomer);
  }

  /** The stored ratings of those of the players who have one. */
  public Map<UUID, Form> forms(Collection<UUID> ids) {
    return byPlayer(
        "select * from ratings where player_id = any(?)", (Object) ids.toArray(UUID[]::new));
  }

  /** The next stored ratings, in the order of the players' ids. */
  public Map<UUID, Form> formsAfter(UUID player, int limit) {
    return byPlayer(
        "select * from ratings where player_id > ? order by player_id limit ?", player, limit);
  }

  private Map<UUID, Form> byPlayer(String query, Object... values) {
    Map<UUID, Form> forms = new LinkedHashMap<>();
    sql.list(query, row -> Map.entry(Sql.id(row, "player_id"), read(row)), values)
        .forEach(entry -> forms.put(entry.getKey(), entry.getValue()));
    return forms;
  }

  static Form read(ResultSet row) throws SQLException {
    return new Form(
        new Rating(
            row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility")),
        row.getInt("games"),
        row.getInt("wins"),
        Sql.optionalInstant(row, "last_played_at").orElse(null));
  }

  /** Stores many ratings in one statement, and tells matchmaking by bulk events. */
  public void saveAll(Map<UUID, Form> forms) {
    if (forms.isEmpty()) {
      return;
    }
    Map<UUID, Player> accounts = players.allStored(forms.keySet());
    List<RatingEntity> rows = new ArrayList<>();
    forms.forEach(
        (player, form) -> {
          RatingEntity row = new RatingEntity();
          row.playerId = player;
          row.set(form);
          shelve(row, Objects.requireNonNull(accounts.get(player)));
          rows.add(row);
        });
    outbox.publishBulk(
        sql.list(
            SAVE_ALL,
            row ->
                new RatingChanged(
                    Sql.id(row, "player_id"),
                    row.getDouble("rating"),
                    row.getDouble("deviation"),
                    row.getLong("version")),
            rows.stream().map(row -> row.playerId).toArray(UUID[]::new),
            rows.stream().mapToDouble(row -> row.rating).toArray(),
            rows.stream().mapToDouble(row -> row.deviation).toArray(),
            rows.stream().mapToDouble(row -> row.volatility).toArray(),
            rows.stream().mapToInt(row -> row.games).toArray(),
            rows.stream().mapToInt(row -> row.wins).toArray(),
            rows.stream()
                .map(row -> Objects.toString(row.lastPlayedAt, null))
                .toArray(String[]::new),
            rows.stream()
                .map(row -> Objects.toString(row.establishedUntil, null))
                .toArray(String[]::new),
            rows.stream().map(row -> row.shelf).toArray(Integer[]::new)));
  }

  /** Stores a rating, and tells matchmaking. */
  public void save(UUID player, Form form) {
    RatingEntity row = findByIdOptional(player).orElseGet(RatingEntity::new);
    row.playerId = player;
    row.set(form);
    row.version++;
    shelve(row);
    persistAndFlush(row);
    getEntityManager().detach(row);
    outbox.publish(new RatingChanged(player, row.rating, row.deviation, row.version));
  }

  /** A ban or an erasure hides the player's row, and an unban brings it back. */
  void on(@Observes PlayerChanged event) {
    if (event.player().version() > 1) {
      lockAll();
      findByIdOptional(event.player().id()).ifPresent(this::shelve);
    }
  }

  private void shelve(RatingEntity row) {
    shelve(row, players.stored(row.playerId));
  }

  private void shelve(RatingEntity row, Player player) {
    Optional<Instant> until = rules.establishedUntil(row.form());
    boolean shown = row.games > 0 && player.status() == Player.Status.ACTIVE;
    row.establishedUntil = until.orElse(null);
    row.shelf =
        shown ? Shelf.of(row.rating, until.filter(clock.now()::isBefore).isPresent()) : null;
  }

  @Transactional
  void demoteIdle() {
    lockAll();
    sql.run(
        """
        update ratings set shelf = shelf + %1$d where player_id in (
          select player_id from ratings where shelf < %1$d and established_until <= ? limit %2$d)
        """
            .formatted(Shelf.TIER, BATCH),
        clock.now());
  }
}
