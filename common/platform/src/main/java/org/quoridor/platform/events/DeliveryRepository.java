package org.quoridor.platform.events;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Sql;

/** The rows that {@link EventDispatcher} delivers. */
@Singleton
class DeliveryRepository {
  // Not "id > the last one seen": rows commit out of order, and that would skip some.
  private static final String CLAIM =
      """
      delete from events.deliveries where id = any(array(
        select id from events.deliveries
        where subscriber = ? and not parked and (retry_at is null or retry_at <= ?)
        order by bulk, id limit ? for update skip locked))
      returning id, type, version, payload, trace, attempts
      """;

  private final Sql sql;

  DeliveryRepository(Sql sql) {
    this.sql = sql;
  }

  record Delivery(
      long id, String type, int version, String payload, @Nullable String trace, int attempts) {}

  /** Deletes the next events that are due. They come back if the transaction fails. */
  List<Delivery> claim(String subscriber, Instant now, int limit) {
    return sql.list(
        CLAIM,
        row ->
            new Delivery(
                row.getLong("id"),
                row.getString("type"),
                row.getInt("version"),
                row.getString("payload"),
                row.getString("trace"),
                row.getInt("attempts")),
        subscriber,
        now,
        limit);
  }

  void postpone(long id, Instant retryAt) {
    sql.run("update events.deliveries set retry_at = ? where id = ?", retryAt, id);
  }

  void recordAttempt(long id, boolean parked, Instant retryAt, String error) {
    sql.run(
        "update events.deliveries set attempts = attempts + 1, parked = ?, retry_at = ?,"
            + " last_error = ? where id = ?",
        parked,
        retryAt,
        error,
        id);
  }
}
