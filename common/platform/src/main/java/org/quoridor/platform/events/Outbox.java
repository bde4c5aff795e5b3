package org.quoridor.platform.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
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

  @Transactional(Transactional.TxType.MANDATORY)
  public void publish(Event event) {
    write(sql, List.of(event), false);
    transactions.afterCommit(() -> wakeSubscribers(event));
  }

  /** Publishes many events of one type at low priority: they are delivered when no others wait. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void publishBulk(List<? extends Event> events) {
    if (!events.isEmpty()) {
      write(sql, events, true);
      transactions.afterCommit(() -> wakeSubscribers(events.get(0)));
    }
  }

  /**
   * Writes an event in the caller's transaction. Call {@link #wakeSubscribers} after the commit.
   */
  public void write(Statements transaction, Event event) {
    write(transaction, List.of(event), false);
  }

  private void write(Statements transaction, List<? extends Event> events, boolean bulk) {
    EventType type = EventType.of(events.get(0));
    transaction.run(
        """
        insert into events.deliveries (subscriber, payload, type, version, trace, created_at, bulk)
        select subscriber, payload, ?, ?, ?, ?, ?
        from unnest((select ?::text[])) as subscriber, unnest((select ?::text[])) as payload
        """,
        type.storedName(),
        type.version(),
        Traces.current(),
        clock.now(),
        bulk,
        type.subscribers().stream().map(kafka::addressOf).toArray(String[]::new),
        events.stream().map(event -> json.valueToTree(event).toString()).toArray(String[]::new));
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
