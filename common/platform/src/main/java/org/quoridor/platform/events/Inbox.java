package org.quoridor.platform.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/** The events that this service has not handled yet. */
@Singleton
public class Inbox {
  private static final Duration LONGEST_WAIT = Duration.ofMillis(500);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(5);

  private final String service;
  private final Sql sql;
  private final ServerClock clock;
  private final ObjectMapper json;

  Inbox(PlatformConfig config, Sql sql, ServerClock clock, ObjectMapper json) {
    this.json = json;
    this.service = config.service();
    this.sql = sql;
    this.clock = clock;
  }

  /** How far behind the service is. Bulk events may wait long, so their age does not count. */
  public record EventBacklog(long pending, long parked, long oldestPendingSeconds) {}

  /** An event that kept failing, and now waits for an admin. */
  public record ParkedEvent(
      String id, String type, String payload, Instant createdAt, int attempts, String lastError) {}

  void measure(@Observes StartupEvent event, Gauges gauges) {
    gauges.add("quoridor.events.pending", () -> backlog().pending());
    gauges.add("quoridor.events.parked", () -> backlog().parked());
    gauges.add("quoridor.events.oldest.seconds", () -> backlog().oldestPendingSeconds());
  }

  /**
   * Waits briefly for the changes of accounts and preferences that are already in the inbox, so
   * that a request sees what its sender has just done. Call it outside a transaction.
   */
  public void awaitAccountChanges() {
    long giveUpAt = System.nanoTime() + LONGEST_WAIT.toNanos();
    Instant now = clock.now();
    while (System.nanoTime() - giveUpAt < 0
        && sql.exists(
            "select from events.deliveries where subscriber = ? and not parked and not bulk and"
                + " retry_at is null and type in (?, ?, ?) and created_at <= ? limit 1",
            service,
            EventType.PLAYER_CHANGED.storedName(),
            EventType.PREFERENCES_CHANGED.storedName(),
            EventType.PLAYER_LOGGED_OUT.storedName(),
            now)) {
      LockSupport.parkNanos(POLL_INTERVAL.toNanos());
    }
  }

  /** An event of this type that names the id, and has arrived but has yet to be handled. */
  public <T extends Event> Optional<T> waiting(Class<T> type, UUID id) {
    return sql.first(
            "select payload from events.deliveries where subscriber = ? and not parked and not bulk"
                + " and attempts = 0 and type = ? and strpos(payload, ?) > 0 limit 1",
            row -> row.getString(1),
            service,
            type.getSimpleName(),
            id.toString())
        .map(payload -> decode(payload, type));
  }

  private <T> T decode(String payload, Class<T> type) {
    try {
      return json.readValue(payload, type);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public EventBacklog backlog() {
    return sql.first(
            """
            select count(*) filter (where not parked), count(*) filter (where parked),
              coalesce(extract(epoch from ? - min(created_at) filter (where not parked and not bulk)), 0)
            from events.deliveries where subscriber = ?
            """,
            row -> new EventBacklog(row.getLong(1), row.getLong(2), (long) row.getDouble(3)),
            clock.now(),
            service)
        .orElseThrow();
  }

  public Page<ParkedEvent> parked(PageRequest page) {
    List<ParkedEvent> rows =
        sql.list(
            "select * from events.deliveries where subscriber = ? and parked and id < ?"
                + " order by id desc limit ?",
            row ->
                new ParkedEvent(
                    row.getString("id"),
                    row.getString("type"),
                    row.getString("payload"),
                    Sql.instant(row, "created_at"),
                    row.getInt("attempts"),
                    row.getString("last_error")),
            service,
            page.below(),
            page.rows());
    return Page.of(rows, page.limit(), last -> Cursor.of(Long.parseLong(last.id())));
  }

  /** Resets a parked event's attempts so that it is delivered again; false if it is not parked. */
  public boolean replay(String id) {
    return sql.run(
            "update events.deliveries set parked = false, attempts = 0, retry_at = null"
                + " where subscriber = ? and parked and id::text = ?",
            service,
            id)
        > 0;
  }
}
