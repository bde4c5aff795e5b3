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
import java.util.Map;
import java.util.Set;
import java.util.UUID;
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
      insert into notices as stored select distinct on (player_id, key) *
      from unnest((select ?::uuid[]), ?, ?::int[], ?::bool[], ?, ?::timestamptz[], ?::timestamptz[],
        ?::bool[]) as sent (player_id, key, version)
      order by player_id, key, version desc
      on conflict (player_id, key) do update set version = excluded.version, open = excluded.open,
        message = excluded.message, sent_at = excluded.sent_at, stored_at = excluded.stored_at
      where stored.version < excluded.version
      returning player_id, key
      """;

  private final Sql sql;
  private final ServerClock clock;

  NoticeRepository(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * Stores the latest notice of each subject, and returns the notices of the subjects that have
   * news.
   */
  List<Notice> store(List<Notice> notices) {
    Instant oldest = clock.now().minus(KEPT_FOR);
    List<Notice> fresh =
        notices.stream()
            .filter(notice -> !notice.open() || !notice.sentAt().isBefore(oldest))
            .toList();
    if (fresh.isEmpty()) {
      return fresh;
    }
    Set<Map.Entry<UUID, String>> news =
        Set.copyOf(
            sql.list(
                STORE,
                row -> Map.entry(Sql.id(row, "player_id"), row.getString("key")),
                Sql.columns(
                    fresh,
                    List.of(
                        Notice::player,
                        Notice::key,
                        Notice::version,
                        Notice::open,
                        Notice::message,
                        Notice::sentAt,
                        Notice::storedAt,
                        Notice::unread))));
    return fresh.stream()
        .filter(notice -> news.contains(Map.entry(notice.player(), notice.key())))
        .toList();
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
