package org.quoridor.testing;

import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Predicate;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;
import org.quoridor.platform.events.Outbox;

/** Sends and reads events in place of the other services, through the real outbox. */
@Singleton
public class Events {
  private final Outbox outbox;
  private final Inbox inbox;
  private final Transactions transactions;
  private final Sql sql;
  private final ObjectMapper json;

  Events(Outbox outbox, Inbox inbox, Transactions transactions, Sql sql, ObjectMapper json) {
    this.outbox = outbox;
    this.inbox = inbox;
    this.transactions = transactions;
    this.sql = sql;
    this.json = json;
  }

  /** Publishes the events, and waits until the service under test has handled them. */
  public void deliver(Event... events) {
    transactions.run(() -> List.of(events).forEach(outbox::publish));
    eventually().until(() -> inbox.backlog().pending() == 0);
  }

  /** The events of a type that wait for a subscriber, oldest first. */
  public <E extends Event> List<E> sentTo(String subscriber, Class<E> type, Predicate<E> wanted) {
    return sql
        .list(
            "select payload from events.deliveries where subscriber = ? and type = ? order by id",
            row -> json.convertValue(Answer.parse(row.getString(1)), type),
            subscriber,
            type.getSimpleName())
        .stream()
        .filter(wanted)
        .toList();
  }
}
