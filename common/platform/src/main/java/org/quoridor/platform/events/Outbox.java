package org.quoridor.platform.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Synchronization;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.DeliveryRepository.NewDelivery;

/** Writes an event in the transaction that causes it, so that both happen or neither does. */
@Singleton
public class Outbox {
  private final ObjectMapper json;
  private final ServerClock clock;
  private final Transactions transactions;
  private final SubscriberNotifier notifier;
  private final KafkaSender kafka;
  private final DeliveryRepository deliveries;

  Outbox(
      ObjectMapper json,
      ServerClock clock,
      Transactions transactions,
      SubscriberNotifier notifier,
      KafkaSender kafka,
      DeliveryRepository deliveries) {
    this.kafka = kafka;
    this.json = json;
    this.clock = clock;
    this.transactions = transactions;
    this.notifier = notifier;
    this.deliveries = deliveries;
  }

  /** A transaction's events, which are inserted by one statement just before it commits. */
  private final class Pending implements Synchronization {
    final List<NewDelivery> rows = new ArrayList<>();

    @Override
    public void beforeCompletion() {
      deliveries.insert(rows);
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
      deliveries.insert(events.stream().flatMap(event -> rowsOf(event, true).stream()).toList());
      transactions.afterCommit(() -> wakeSubscribers(events.get(0)));
    }
  }

  /** Events for a transaction on a connection of the caller's own. */
  public final class Batch {
    private final List<NewDelivery> rows = new ArrayList<>();

    public void add(Event event) {
      rows.addAll(rowsOf(event, false));
    }

    /** Call {@link #wakeSubscribers} after the commit. */
    public void write(Statements transaction) {
      if (!rows.isEmpty()) {
        deliveries.insert(transaction, rows);
      }
    }
  }

  public Batch batch() {
    return new Batch();
  }

  private List<NewDelivery> rowsOf(Event event, boolean bulk) {
    EventType type = EventType.of(event);
    String payload = Uncheck.get(() -> json.writeValueAsString(event));
    String trace = Traces.current();
    return type.subscribers().stream()
        .map(
            subscriber ->
                new NewDelivery(
                    kafka.addressOf(subscriber),
                    type.storedName(),
                    type.version(),
                    payload,
                    trace,
                    bulk))
        .toList();
  }

  /**
   * Whether the subscriber's next event has waited for longer than this. Failing and bulk events do
   * not count.
   */
  public boolean overdue(String subscriber, Duration limit) {
    return deliveries
        .nextCreatedAt(kafka.addressOf(subscriber))
        .filter(clock.now().minus(limit)::isAfter)
        .isPresent();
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
