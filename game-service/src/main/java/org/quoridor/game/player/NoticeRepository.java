package org.quoridor.game.player;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/**
 * Stores the latest message about each subject for each player, so that every replica can deliver
 * it, and a stream that connects later gets what is still open.
 */
@Singleton
class NoticeRepository extends Repository {
  /**
   * A closed notice is kept this long, to outrank a late copy of the open one. An older open one is
   * ignored.
   */
  private static final Duration KEPT_FOR = Duration.ofHours(1);

  private static final Duration UNREAD_KEPT_FOR = Duration.ofDays(30);

  private static final String STORE =
      """
      insert into notices as stored select distinct on (player, key) *
      from json_to_recordset(:rows::json) as sent (player uuid, key text, version int, open bool, message text,
        sent_at timestamptz, stored_at timestamptz, unread bool)
      order by player, key, version desc
      on conflict (player_id, key) do update set version = excluded.version, open = excluded.open,
        message = excluded.message, sent_at = excluded.sent_at, stored_at = excluded.stored_at
      where stored.version < excluded.version
      returning player_id as player, key
      """;

  private record Subject(UUID player, String key) {}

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
    Set<Subject> news = Set.copyOf(sql.statement(STORE).bindRows(fresh).list(Subject.class));
    return fresh.stream()
        .filter(notice -> news.contains(new Subject(notice.player(), notice.key())))
        .toList();
  }

  void markRead(Notice notice) {
    sql.statement("update notices set unread = false where player_id = :player and key = :key")
        .bind("player", notice.player())
        .bind("key", notice.key())
        .run();
  }

  /** The players' open and unread notices, and those stored after the given time. */
  List<Notice> of(Collection<UUID> players, Instant since) {
    return sql.statement(
            "select player_id as player, notices.* from "
                + WANTED_IDS
                + " join notices on player_id = wanted.id where open or unread or stored_at >"
                + " :since order by stored_at")
        .bindIds(players)
        .bind("since", since)
        .list(Notice.class);
  }

  @Scheduled(identity = "old-notices", every = "10s", concurrentExecution = SKIP)
  void deleteOld() {
    sql.statement(
            """
            delete from notices where (player_id, key) in (
              select player_id, key from notices where not open and stored_at < :old and (not unread or stored_at < :oldUnread)
              order by stored_at limit 50000)
            """)
        .bind("old", clock.now().minus(KEPT_FOR))
        .bind("oldUnread", clock.now().minus(UNREAD_KEPT_FOR))
        .run();
  }

  void deleteWithKeyPrefix(String prefix) {
    sql.statement("delete from notices where starts_with(key, :prefix)")
        .bind("prefix", prefix)
        .run();
  }
}
