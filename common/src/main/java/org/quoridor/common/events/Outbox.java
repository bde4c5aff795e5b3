package org.quoridor.common.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/** Writes an event in the transaction that causes it, so that both happen or neither does. */
@Singleton
public class Outbox {
  private final Sql sql;
  private final ObjectMapper json;
  private final ServerClock clock;
  private final Transactions transactions;
  private final Doorbell doorbell;
  private final KafkaRelay kafka;

  Outbox(
      Sql sql,
      ObjectMapper json,
      ServerClock clock,
      Transactions transactions,
      Doorbell doorbell,
      KafkaRelay kafka) {
    this.kafka = kafka;
    this.sql = sql;
    this.json = json;
    this.clock = clock;
    this.transactions = transactions;
    this.doorbell = doorbell;
  }

  @Transactional(Transactional.TxType.MANDATORY)
  public void publish(Event event) {
    write(List.of(event), false);
  }

  /** Publishes many events of one type, which are delivered only while no other event waits. */
  @Transactional(Transactional.TxType.MANDATORY)
  public void publishBulk(List<? extends Event> events) {
    if (!events.isEmpty()) {
      write(events, true);
    }
  }

  private void write(List<? extends Event> events, boolean bulk) {
    EventType type = EventType.of(events.get(0));
    sql.run(
        """
        insert into events.deliveries (subscriber, payload, type, version, trace, created_at, bulk)
        select subscriber, payload, ?, ?, ?, ?, ? from unnest(?) as subscriber, unnest(?) as payload
        """,
        type.storedName(),
        EventType.VERSION,
        Traces.current(),
        clock.now(),
        bulk,
        type.subscribers().stream().map(kafka::addressOf).toArray(String[]::new),
        events.stream().map(event -> json.valueToTree(event).toString()).toArray(String[]::new));
    transactions.afterCommit(kafka.enabled ? kafka::wake : () -> doorbell.ring(type.subscribers()));
  }
}
