package org.quoridor.platform.events;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
      long id, String type, int version, String payload, @Nullable String trace, int attempts) {
    boolean holdsSeveral() {
      return payload.startsWith("[");
    }
  }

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

  /**
   * For the rest of the transaction, plans are kept and use indexes. Handlers look up a few rows by
   * key, and PostgreSQL would otherwise plan each batch anew, or scan a table that was small when
   * it planned.
   */
  void planForLookups() {
    sql.statement(
            """
            select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
              set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true)
            """)
        .exists();
  }

  /** Deletes the next events that are due. They come back if the transaction fails. */
  List<Delivery> claim(String subscriber, int limit) {
    return of(subscriber, "delete from events.deliveries where " + NEXT + "returning *")
        .bind("limit", limit)
        .list(Delivery.class);
  }

  /**
   * Gives each event of a row its own, so that one that fails holds up no other. False if the row
   * has gone, or is no array.
   */
  boolean split(long id) {
    return sql.statement(
                """
                with whole as (delete from events.deliveries where id = :id and payload like '[{%}]' returning *)
                insert into events.deliveries (created_at, subscriber, type, version, payload, trace, bulk)
                select created_at, subscriber, type, version, part::text, trace, bulk
                from whole, json_array_elements(payload::json) as part
                """)
            .bind("id", id)
            .run()
        > 0;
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
