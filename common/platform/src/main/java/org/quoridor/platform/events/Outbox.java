package org.quoridor.platform.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Synchronization;
import jakarta.transaction.Transactional;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.db.Transactions;

/** Writes an event in the transaction that causes it, so that both happen or neither does. */
@Singleton
public class Outbox {
  private final Sql sql;
  private final ObjectMapper json;
  private final ServerClock clock;
  private final Transactions transactions;
  private final SubscriberNotifier notifier;
  private final KafkaSender kafka;

  Outbox(
      Sql sql,
      ObjectMapper json,
      ServerClock clock,
      Transactions transactions,
      SubscriberNotifier notifier,
      KafkaSender kafka) {
    this.kafka = kafka;
    this.sql = sql;
    this.json = json;
    this.clock = clock;
    this.transactions = transactions;
    this.notifier = notifier;
  }

  /** One subscriber's copy of an event. */
  private record Row(
      String subscriber, EventType type, String payload, @Nullable String trace, boolean bulk) {}

  /** A transaction's events, which are inserted by one statement just before it commits. */
  private final class Pending implements Synchronization {
    final List<Row> rows = new ArrayList<>();

    @Override
    public void beforeCompletion() {
      insert(sql, rows);
    }

    @Override
    public void afterCompletion(int status) {}
  }

  @Transactional(Transactional.TxType.MANDATORY)
  public void publish(Event event) {
    transactions.synchronization(Pending.class, Pending::new).rows.addAll(rowsOf(event, false));
    transactions.afterCommit(() -> wakeSubscribers(event));
  }

  /** Publishes many events of one type at low priority: they are delivered when no others wait. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void publishBulk(List<? extends Event> events) {
    if (!events.isEmpty()) {
      insert(sql, events.stream().flatMap(event -> rowsOf(event, true).stream()).toList());
      transactions.afterCommit(() -> wakeSubscribers(events.get(0)));
    }
  }

  /** Events for a transaction on a connection of the caller's own. */
  public final class Batch {
    private final List<Row> rows = new ArrayList<>();

    public void add(Event event) {
      rows.addAll(rowsOf(event, false));
    }

    /** Call {@link #wakeSubscribers} after the commit. */
    public void write(Statements transaction) {
      if (!rows.isEmpty()) {
        insert(transaction, rows);
      }
    }
  }

  public Batch batch() {
    return new Batch();
  }

  private List<Row> rowsOf(Event event, boolean bulk) {
    EventType type = EventType.of(event);
    String payload = encode(event);
    String trace = Traces.current();
    return type.subscribers().stream()
        .map(subscriber -> new Row(kafka.addressOf(subscriber), type, payload, trace, bulk))
        .toList();
  }

  private String encode(Event event) {
    try {
      return json.writeValueAsString(event);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void insert(Statements transaction, List<Row> rows) {
    // The subquery hides the arrays' length, so that PostgreSQL plans the statement only once.
    transaction.run(
        """
        insert into events.deliveries (created_at, subscriber, type, version, payload, trace, bulk)
        select ?, * from unnest((select ?::text[]), (select ?::text[]), (select ?::int[]),
          (select ?::text[]), (select ?::text[]), (select ?::boolean[]))
        """,
        clock.now(),
        rows.stream().map(Row::subscriber).toArray(String[]::new),
        rows.stream().map(row -> row.type().storedName()).toArray(String[]::new),
        rows.stream().map(row -> row.type().version()).toArray(Integer[]::new),
        rows.stream().map(Row::payload).toArray(String[]::new),
        rows.stream().map(Row::trace).toArray(String[]::new),
        rows.stream().map(Row::bulk).toArray(Boolean[]::new));
  }

  /**
   * Whether the subscriber's next event has waited for longer than this. Failing and bulk events do
   * not count.
   */
  public boolean overdue(String subscriber, Duration limit) {
    return sql.first(
            "select created_at < ? from events.deliveries where subscriber = ? and not parked and"
                + " not bulk and retry_at is null order by id limit 1",
            row -> row.getBoolean(1),
            clock.now().minus(limit),
            kafka.addressOf(subscriber))
        .orElse(false);
  }

  /** Triggers delivery of a committed event without waiting for the next poll. */
  public void wakeSubscribers(Event event) {
    if (kafka.enabled) {
      kafka.wake();
    } else {
      notifier.wake(EventType.of(event).subscribers());
    }
  }
}
