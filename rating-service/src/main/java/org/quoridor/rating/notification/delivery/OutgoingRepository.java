package org.quoridor.rating.notification.delivery;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** The queue of deliveries, and the receivers that are paused. */
@Singleton
class OutgoingRepository extends Repository {
  private static final String CLAIM =
      """
      with urgent as (
        select id, subscription_id, expires_at from notification_deliveries
        where lane = :lane and expires_at > :now and due_at <= :now
          and not exists (select from paused_receivers where receiver = subscription_id::text and until > :now)
        order by expires_at limit %d),
      chosen as (
        select id from (select distinct on (coalesce(subscription_id::text, id::text)) * from urgent) one_each order by expires_at limit %d),
      claimed as (
        update notification_deliveries set due_at = :leasedUntil where id = any(array(select id from chosen)) returning *)
      select claimed.id as delivery_id, claimed.lane, attempts, notifications.*, subscription_id, address, public_key, auth_secret, site,
        (select language from notification_settings where player_id = notifications.player_id),
        (select count(*) from notifications own where player_id = notifications.player_id and not read and expires_at > :now and type <> 'TEST') as unread
      from claimed join notifications on notifications.id = notification_id left join subscriptions on subscriptions.id = subscription_id
      """;

  /** A lane that is not paused, and when its next delivery is due. */
  record Waiting(String lane, Instant dueAt) {}

  /** Queues the notifications for their players' subscriptions in these lanes. */
  void queueForPlayers(
      List<UUID> notifications, List<String> lanes, Instant dueAt, Instant latest) {
    sql.statement(
            """
            insert into notification_deliveries (notification_id, subscription_id, channel, lane, created_at, due_at, expires_at)
            select wanted.id, subscriptions.id, channel, lane, :now, :dueAt, least(expires_at, :latest)
            from %s join notifications using (id) join subscriptions using (player_id) where lane = any(:lanes)
            """
                .formatted(WANTED_IDS))
        .bindIds(notifications)
        .bindAll(
            Map.of(
                "lanes",
                lanes.toArray(String[]::new),
                "now",
                clock.now(),
                "dueAt",
                dueAt,
                "latest",
                latest))
        .run();
  }

  void queue(List<OperatorDelivery> deliveries, Instant latest) {
    if (!deliveries.isEmpty()) {
      sql.statement(
              """
              insert into notification_deliveries (notification_id, channel, lane, created_at, due_at, expires_at)
              select notification_id, channel, lane, :now, :now, least(expires_at, :latest) from json_populate_recordset(null::notification_deliveries, :rows::json)
              """)
          .bindRows(deliveries)
          .bind("now", clock.now())
          .bind("latest", latest)
          .run();
    }
  }

  List<Waiting> waiting(List<String> lanes) {
    return sql.statement(
            """
            select wanted as lane, due_at from unnest(:lanes::text[]) as wanted, lateral (
              select min(due_at) as due_at from notification_deliveries where lane = wanted and expires_at > :now
                and not exists (select from paused_receivers where receiver = wanted and until > :now)) next
            where due_at is not null
            """)
        .bind("lanes", lanes.toArray(String[]::new))
        .bind("now", clock.now())
        .list(Waiting.class);
  }

  /**
   * Leases those that expire first, and at most one for each subscription. The caller holds the
   * lane's lock.
   */
  List<Delivery> claim(String lane, int limit, Duration lease) {
    return sql.statement(CLAIM.formatted(10 * limit, limit))
        .bindAll(Map.of("lane", lane, "now", clock.now(), "leasedUntil", clock.now().plus(lease)))
        .list(Delivery.class);
  }

  void delete(List<Delivery> deliveries) {
    sql.statement("delete from notification_deliveries where id = any(:ids)")
        .bind("ids", deliveries.stream().mapToLong(Delivery::deliveryId).toArray())
        .run();
  }

  void forgetSubscriptionOf(Delivery delivery) {
    sql.statement("delete from subscriptions where id = :id::uuid")
        .bind("id", delivery.subscriptionId())
        .run();
  }

  void retryAt(Delivery delivery, Instant time) {
    sql.statement(
            "update notification_deliveries set attempts = attempts + 1, due_at = :time where id ="
                + " :id")
        .bind("time", time)
        .bind("id", delivery.deliveryId())
        .run();
  }

  /** A receiver's pause, and how often it has failed in a row. */
  record Pause(Instant until, int failures) {}

  Pause pauseOf(String receiver) {
    return sql.statement("select until, failures from paused_receivers where receiver = :receiver")
        .bind("receiver", receiver)
        .first(Pause.class)
        .orElse(new Pause(Instant.EPOCH, 0));
  }

  /** It never shortens a pause. */
  void pause(String receiver, Pause pause) {
    sql.statement(
            """
            insert into paused_receivers as stored values (:receiver, :until, :failures)
            on conflict (receiver) do update set until = greatest(stored.until, excluded.until), failures = excluded.failures
            """)
        .bindAll(Map.of("receiver", receiver, "until", pause.until(), "failures", pause.failures()))
        .run();
  }

  void forgetFailures(List<String> receivers) {
    sql.statement(
            "update paused_receivers set failures = 0 where receiver = any(:receivers) and failures"
                + " > 0")
        .bind("receivers", receivers.toArray(String[]::new))
        .run();
  }

  void resume(List<String> lanes) {
    sql.statement("delete from paused_receivers where receiver = any(:lanes)")
        .bind("lanes", lanes.toArray(String[]::new))
        .run();
  }

  void on(@Observes Retention retention) {
    retention.addRule("notification_deliveries", "expires_at < :old", Duration.ZERO);
    retention.addRule("paused_receivers", "until < :old", Duration.ofHours(1));
  }
}
