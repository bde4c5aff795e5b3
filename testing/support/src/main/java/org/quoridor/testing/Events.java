package org.quoridor.testing;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;
import org.quoridor.platform.events.Outbox;

/** Sends and reads events in place of the other services, through the real outbox. */
@Singleton
public class Events {
  private final Outbox outbox;
  private final Inbox inbox;
  private final Transactions transactions;
  private final TestSql sql;
  private final ObjectMapper json;
  private final SteppedJobs jobs;

  Events(
      Outbox outbox,
      Inbox inbox,
      Transactions transactions,
      TestSql sql,
      ObjectMapper json,
      SteppedJobs jobs) {
    this.outbox = outbox;
    this.inbox = inbox;
    this.transactions = transactions;
    this.sql = sql;
    this.json = json;
    this.jobs = jobs;
  }

  /** Publishes the events, and has the service under test handle them. */
  public void deliver(Event... events) {
    // The outbox groups one transaction's events by type, which would change their order.
    for (Event event : events) {
      transactions.run(() -> outbox.publish(event));
    }
    jobs.stepUntil("events", () -> inbox.backlog().pending() == 0);
  }

  /** The events of a type that wait for a subscriber, oldest first. */
  public <E extends Event> List<E> sentTo(String subscriber, Class<E> type, Predicate<E> wanted) {
    return sql
        .list(
            "select payload from events.deliveries where subscriber = ? and type = ? order by id",
            String.class,
            subscriber,
            type.getSimpleName())
        .stream()
        .map(Answer::parse)
        .flatMap(payload -> payload.isArray() ? payload.valueStream() : Stream.of(payload))
        .map(payload -> json.convertValue(payload, type))
        .filter(wanted)
        .toList();
  }
}
