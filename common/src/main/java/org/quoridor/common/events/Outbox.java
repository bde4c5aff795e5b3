package org.quoridor.common.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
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
    EventType type = EventType.of(event);
    sql.run(
        "insert into events.deliveries (subscriber, type, version, payload, trace, created_at)"
            + " select unnest(?), ?, ?, ?, ?, ?",
        type.subscribers().stream().map(kafka::addressOf).toArray(String[]::new),
        type.storedName(),
        EventType.VERSION,
        json.valueToTree(event).toString(),
        Traces.current(),
        clock.now());
    transactions.afterCommit(kafka.enabled ? kafka::wake : () -> doorbell.ring(type.subscribers()));
  }
}
