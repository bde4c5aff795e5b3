package org.quoridor.game.player;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Stores the latest message about each subject for each player, so that every replica can deliver
 * it, and a stream that connects later gets what is still open.
 */
@Singleton
class NoticeRepository {
  /**
   * A closed notice is kept this long, to outrank a late copy of the open one. An older open one is
   * ignored.
   */
  private static final Duration KEPT_FOR = Duration.ofHours(1);

  private static final Duration UNREAD_KEPT_FOR = Duration.ofDays(30);

  private static final String STORE =
      """
      insert into notices as stored select unnest((select ?::uuid[])), ?, ?, ?, ?, ?, ?, ?
      on conflict (player_id, key) do update set version = excluded.version, open = excluded.open,
        message = excluded.message, sent_at = excluded.sent_at, stored_at = excluded.stored_at
      where stored.version < excluded.version
      returning *
      """;

  private final Sql sql;
  private final ServerClock clock;

  NoticeRepository(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Returns the notices that are news. */
  List<Notice> store(Event.PlayersNotified event, boolean keepUntilRead) {
    Instant now = clock.now();
    if (event.open() && event.at().isBefore(now.minus(KEPT_FOR))) {
      return List.of();
    }
    return sql.list(
        STORE,
        NoticeRepository::read,
        event.players().stream().distinct().sorted().toArray(UUID[]::new),
        event.key(),
        event.version(),
        event.open(),
        event.message(),
        event.at(),
        now,
        keepUntilRead);
  }

  void markRead(Notice notice) {
    sql.run(
        "update notices set unread = false where player_id = ? and key = ?",
        notice.player(),
        notice.key());
  }

  /** The players' open and unread notices, and those stored after the given time. */
  List<Notice> of(Collection<UUID> players, Instant since) {
    return sql.list(
        "select notices.* from "
            + Sql.WANTED_IDS
            + " join notices on player_id = wanted.id where open or unread or stored_at > ? order"
            + " by stored_at",
        NoticeRepository::read,
        players.toArray(UUID[]::new),
        since);
  }

  @Scheduled(identity = "old-notices", every = "10s", concurrentExecution = SKIP)
  void deleteOld() {
    sql.run(
        "delete from notices where (player_id, key) in (select player_id, key from notices where"
            + " not open and stored_at < ? and (not unread or stored_at < ?) order by stored_at"
            + " limit 50000)",
        clock.now().minus(KEPT_FOR),
        clock.now().minus(UNREAD_KEPT_FOR));
  }

  private static Notice read(ResultSet row) throws SQLException {
    return new Notice(
        Sql.id(row, "player_id"),
        row.getString("key"),
        row.getInt("version"),
        row.getBoolean("open"),
        row.getBoolean("unread"),
        row.getString("message"),
        Sql.instant(row, "sent_at"),
        Sql.instant(row, "stored_at"));
  }
}
