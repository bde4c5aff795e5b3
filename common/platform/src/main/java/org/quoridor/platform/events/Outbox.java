package org.quoridor.platform.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.DeliveryRepository.NewDelivery;

/**
 * Writes an event in the transaction that causes it, so that both happen or neither does. A
 * transaction's events of one batched type share a row, whose payload is then an array.
 */
@Singleton
public class Outbox {
  private static final int EVENTS_PER_ROW = 10;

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

  /** The events of one row for each subscriber. */
  private record Group(EventType type, @Nullable String trace, boolean bulk, List<Event> events) {}

  /** One transaction's events, which one statement inserts. */
  public final class Batch {
    private final List<Group> groups = new ArrayList<>();
    private final Map<EventType, Group> latest = new EnumMap<>(EventType.class);

    public void add(Event event) {
      add(event, false);
    }

    private void add(Event event, boolean bulk) {
      EventType type = EventType.of(event);
      String trace = Traces.current();
      Group group = latest.get(type);
      if (group == null
          || !type.batched()
          || group.events().size() == EVENTS_PER_ROW
          || group.bulk() != bulk
          || !Objects.equals(group.trace(), trace)) {
        group = new Group(type, trace, bulk, new ArrayList<>());
        latest.put(type, group);
        groups.add(group);
      }
      group.events().add(event);
    }

    /**
     * Writes on a connection of the caller's own. Call {@link Outbox#wakeSubscribers} after the
     * commit.
     */
    public void write(Statements transaction) {
      if (!groups.isEmpty()) {
        deliveries.insert(transaction, rows());
      }
    }

    private List<NewDelivery> rows() {
      return groups.stream().flatMap(Outbox.this::rowsOf).toList();
    }
  }

  /** The current transaction's batch, which is written just before it commits. */
  private final class Pending implements Synchronization {
    final Batch batch = new Batch();

    @Override
    public void beforeCompletion() {
      deliveries.insert(batch.rows());
    }

    @Override
    public void afterCompletion(int status) {
      if (status == Status.STATUS_COMMITTED) {
        batch.latest.keySet().forEach(Outbox.this::wakeSubscribers);
      }
    }
  }

  /** Call it in a transaction. */
  public void publish(Event event) {
    transactions.synchronization(Pending.class, Pending::new).batch.add(event);
  }

  /** Publishes many events at low priority: they are delivered when no others wait. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void publishBulk(List<? extends Event> events) {
    if (!events.isEmpty()) {
      Batch batch = new Batch();
      events.forEach(event -> batch.add(event, true));
      deliveries.insert(batch.rows());
      transactions.afterCommit(() -> batch.latest.keySet().forEach(this::wakeSubscribers));
    }
  }

  public Batch batch() {
    return new Batch();
  }

  private Stream<NewDelivery> rowsOf(Group group) {
    EventType type = group.type();
    List<Event> events = group.events();
    String payload =
        Uncheck.get(() -> json.writeValueAsString(events.size() == 1 ? events.get(0) : events));
    return type.subscribers().stream()
        .map(
            subscriber ->
                new NewDelivery(
                    kafka.addressOf(subscriber),
                    type.storedName(),
                    type.version(),
                    payload,
                    group.trace(),
                    group.bulk()));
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

  /** Triggers delivery of committed events without waiting for the next poll. */
  public void wakeSubscribers(EventType type) {
    if (kafka.enabled) {
      kafka.wake();
    } else {
      notifier.wake(type.subscribers());
    }
  }
}
