package org.quoridor.rating.notification.inbox;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.Player;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** Stores notifications, and the latest version of each one's subject. */
@Singleton
public class NotificationRepository extends Repository {
  private record Subject(UUID id, long version) {}

  /**
   * Records the versions, and returns the subjects for which they are news. Those stay locked until
   * the transaction ends.
   */
  public Set<UUID> advance(Collection<Event.Happened> events) {
    return Set.copyOf(
        sql.statement(
                """
                insert into notification_subjects as stored
                select id, version, :now from json_to_recordset(:rows::json) as heard (id uuid, version int8) order by id
                on conflict (id) do update set version = excluded.version, heard_at = excluded.heard_at where stored.version < excluded.version
                returning id
                """)
            .bind("now", clock.now())
            .bindRows(
                events.stream()
                    .map(event -> new Subject(event.subject(), event.version()))
                    .toList())
            .list(UUID.class));
  }

  public boolean hasHeardOf(UUID subject) {
    return sql.statement("select from notification_subjects where id = :id")
        .bind("id", subject)
        .exists();
  }

  /**
   * Deletes what was told of the subjects, with any deliveries, and returns the players who had not
   * read it.
   *
   * @param warned the subjects whose news is a warning of low time. Someone who has switched those
   *     off keeps the notification of their turn.
   */
  public List<UUID> clear(Set<UUID> subjects, List<UUID> warned) {
    return sql.statement(
            """
            with cleared as (
              delete from notifications where subject = any((select :ids::uuid[])::uuid[])
                and not (subject = any(:warned) and exists (select from notification_settings
                  where player_id = notifications.player_id and switches @> '{"TIME_LOW": false}'))
              returning player_id, read)
            select distinct player_id from cleared where player_id is not null and not read
            """)
        .bindIds(subjects)
        .bind("warned", warned.toArray(UUID[]::new))
        .list(UUID.class);
  }

  /**
   * Stores the announcements, and the notifications of people who may play and want their type.
   * Returns those.
   */
  public List<StoredNotification> insert(List<StoredNotification> notifications) {
    if (notifications.isEmpty()) {
      return notifications;
    }
    Set<UUID> stored =
        Set.copyOf(
            sql.statement(
                    """
                    insert into notifications (id, player_id, subject, type, facts, at, expires_at)
                    select id, player_id, subject, type, facts, at, expires_at from json_populate_recordset(null::notifications, :rows::json) as fresh
                    where player_id is null or (
                      (select status = 'ACTIVE' and kind <> 'BOT' from accounts where id = fresh.player_id)
                      and (select switches ->> type from notification_settings where player_id = fresh.player_id) is distinct from 'false')
                    returning id
                    """)
                .bindRows(notifications)
                .list(UUID.class));
    return notifications.stream().filter(it -> stored.contains(it.id())).toList();
  }

  /** Returns whether the player had any that was unread. */
  public boolean withdraw(Event.HappeningWithdrawn event) {
    return sql.statement(
            "delete from notifications where subject = :subject and player_id = :player and at <="
                + " :at returning read")
        .bindAll(Map.of("subject", event.subject(), "player", event.playerId(), "at", event.at()))
        .list(Boolean.class)
        .contains(false);
  }

  Page<StoredNotification> newestFirst(UUID player, boolean onlyUnread, PageRequest page) {
    Cursor after = page.after().orElse(Cursor.of(Cursor.MAX_KEY));
    return Page.of(
        sql.statement(
                """
                select * from notifications
                where player_id = :player and (at, id) < (:afterTime, :afterId) and expires_at > :now and type <> 'TEST' and not (read and :onlyUnread)
                order by at desc, id desc limit %d
                """
                    .formatted(page.rows()))
            .bindAll(
                Map.of(
                    "player",
                    player,
                    "afterTime",
                    after.instant(),
                    "afterId",
                    after.id(),
                    "now",
                    clock.now(),
                    "onlyUnread",
                    onlyUnread))
            .list(StoredNotification.class),
        page.limit(),
        last -> Cursor.of(last.at(), last.id()));
  }

  /** Marks the notifications with these ids, or all for null. Returns whether any was unread. */
  boolean markRead(UUID player, @Nullable List<UUID> ids) {
    return sql.statement(
                "update notifications set read = true, seen = true where player_id = :player and"
                    + " not read and (:all or id = any(:ids))")
            .bind("player", player)
            .bind("all", ids == null)
            .bindIds(Objects.requireNonNullElse(ids, List.of()))
            .run()
        > 0;
  }

  void markSeen(UUID player, @Nullable List<UUID> ids) {
    sql.statement(
            "update notifications set seen = true where player_id = :player and not seen and (:all"
                + " or id = any(:ids))")
        .bind("player", player)
        .bind("all", ids == null)
        .bindIds(Objects.requireNonNullElse(ids, List.of()))
        .run();
  }

  void on(@Observes Event.PlayerChanged event) {
    if (event.player().status() == Player.Status.ERASED) {
      sql.statement("delete from notifications where player_id = :player")
          .bind("player", event.player().id())
          .run();
    }
  }

  /** A subject is remembered until any late event about it has expired. */
  void on(@Observes Retention retention) {
    retention.addRule("notifications", "expires_at < :old", Duration.ZERO);
    retention.addRule("notification_subjects", "heard_at < :old", Happening.LONGEST_LIFE);
  }
}
