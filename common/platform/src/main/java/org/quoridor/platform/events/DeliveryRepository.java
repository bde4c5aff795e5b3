package org.quoridor.platform.events;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.NamedStatement;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Statements;

/** The table of events, which has a row for each subscriber until that one has handled it. */
@Singleton
class DeliveryRepository extends Repository {
  // Not "id > the last one seen": rows commit out of order, and that would skip some.
  private static final String NEXT =
      """
      id = any(array(
        select id from events.deliveries
        where subscriber = :subscriber and not parked and (retry_at is null or retry_at <= :now)
        order by bulk, id limit :limit for update skip locked))
      """;

  private static final String FRESH =
      "from events.deliveries where subscriber = :subscriber and not parked and not bulk";

  /** One subscriber's copy of a new event. */
  record NewDelivery(
      String subscriber,
      String type,
      int version,
      String payload,
      @Nullable String trace,
      boolean bulk) {}

  record Delivery(
      long id, String type, int version, String payload, @Nullable String trace, int attempts) {}

  /** An event as it is sent to Kafka. */
  record KafkaRecord(long id, String json) {}

  void insert(List<NewDelivery> rows) {
    insert(sql, rows);
  }

  void insert(Statements connection, List<NewDelivery> rows) {
    connection
        .statement(
            """
            insert into events.deliveries (created_at, subscriber, type, version, payload, trace, bulk)
            select :now, subscriber, type, version, payload, trace, bulk
            from json_populate_recordset(null::events.deliveries, :rows::json)
            """)
        .bind("now", clock.now())
        .bindRows(rows)
        .run();
  }

  /** Deletes the next events that are due. They come back if the transaction fails. */
  List<Delivery> claim(String subscriber, int limit) {
    return of(subscriber, "delete from events.deliveries where " + NEXT + "returning *")
        .bind("limit", limit)
        .list(Delivery.class);
  }

  void postpone(long id, Instant retryAt) {
    sql.statement("update events.deliveries set retry_at = :retryAt where id = :id")
        .bind("retryAt", retryAt)
        .bind("id", id)
        .run();
  }

  void recordAttempt(long id, boolean parked, Instant retryAt, String error) {
    sql.statement(
            """
            update events.deliveries set attempts = attempts + 1, parked = :parked, retry_at = :retryAt, last_error = :error
            where id = :id
            """)
        .bindAll(Map.of("id", id, "parked", parked, "retryAt", retryAt, "error", error))
        .run();
  }

  /** Whether an event of one of the types, made by that time, has yet to be tried. */
  boolean anyWaiting(String subscriber, Set<EventType> types, Instant madeBy) {
    return of(
            subscriber,
            "select "
                + FRESH
                + " and retry_at is null and type = any(:types) and created_at <= :madeBy limit 1")
        .bind("types", types.stream().map(EventType::storedName).toArray(String[]::new))
        .bind("madeBy", madeBy)
        .exists();
  }

  Optional<String> waitingPayload(String subscriber, String type, UUID id) {
    return of(
            subscriber,
            "select payload "
                + FRESH
                + " and attempts = 0 and type = :type and strpos(payload, :id) > 0 limit 1")
        .bind("type", type)
        .bind("id", id.toString())
        .first(String.class);
  }

  /** When the next event was made. Failing and bulk events do not count. */
  Optional<Instant> nextCreatedAt(String subscriber) {
    return of(
            subscriber, "select created_at " + FRESH + " and retry_at is null order by id limit 1")
        .first(Instant.class);
  }

  Inbox.EventBacklog backlog(String subscriber) {
    return of(
            subscriber,
            """
            select count(*) filter (where not parked) as pending, count(*) filter (where parked) as parked,
              coalesce(trunc(extract(epoch from :now - min(created_at) filter (where not parked and not bulk))), 0)::int8
                as oldest_pending_seconds
            from events.deliveries where subscriber = :subscriber
            """)
        .one(Inbox.EventBacklog.class);
  }

  List<Inbox.ParkedEvent> parked(String subscriber, PageRequest page) {
    return of(
            subscriber,
            "select * from events.deliveries where subscriber = :subscriber and parked and id <"
                + " :below order by id desc limit "
                + page.rows())
        .bind("below", page.below())
        .list(Inbox.ParkedEvent.class);
  }

  boolean unpark(String subscriber, String id) {
    return of(
                subscriber,
                """
                update events.deliveries set parked = false, attempts = 0, retry_at = null
                where subscriber = :subscriber and parked and id::text = :id
                """)
            .bind("id", id)
            .run()
        > 0;
  }

  /**
   * Leases the next events. A transaction's lock would not do: the broker may be slow, and replies
   * on other threads.
   */
  List<KafkaRecord> leaseForKafka(String subscriber, Duration lease, int limit) {
    return of(
            subscriber,
            "update events.deliveries set retry_at = :until where "
                + NEXT
                + """
                returning id, json_build_object('type', type, 'version', version, 'payload', payload::json,
                  'trace', trace, 'createdAt', created_at, 'bulk', bulk)::text as json
                """)
        .bind("until", clock.now().plus(lease))
        .bind("limit", limit)
        .list(KafkaRecord.class);
  }

  void endLease(long[] ids) {
    sql.statement("update events.deliveries set retry_at = null where id = any(:ids)")
        .bind("ids", ids)
        .run();
  }

  void delete(long[] ids) {
    sql.statement("delete from events.deliveries where id = any(:ids)").bind("ids", ids).run();
  }

  /** The age of the oldest event whose subscriber starts with the prefix. */
  long oldestSeconds(String prefix) {
    return of(
            prefix,
            """
            select coalesce(extract(epoch from :now - min(created_at)), 0)::int8 from events.deliveries
            where starts_with(subscriber, :subscriber) and not bulk
            """)
        .one(Long.class);
  }

  void insertFromKafka(String subscriber, List<String> records) {
    of(
            subscriber,
            """
            insert into events.deliveries (subscriber, type, version, payload, trace, created_at, bulk)
            select :subscriber, type, version, payload::text, trace, "createdAt", coalesce(bulk, false)
            from unnest(:records) as record, json_to_record(record::json) as sent
              (type text, version int, payload json, trace text, "createdAt" timestamptz, bulk boolean)
            """)
        .bind("records", records.toArray(String[]::new))
        .run();
  }

  void parkUnreadable(String subscriber, String record) {
    of(
            subscriber,
            """
            insert into events.deliveries (subscriber, type, version, payload, created_at, parked, last_error)
            values (:subscriber, 'Unreadable', 0, :record, :now, true, 'The Kafka record is not an event')
            """)
        .bind("record", record.replace('\0', ' '))
        .run();
  }

  private NamedStatement of(String subscriber, String text) {
    return sql.statement(text).bind("subscriber", subscriber).bind("now", clock.now());
  }
}
