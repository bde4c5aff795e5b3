package org.quoridor.common.events;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.db.Outages;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;

/**
 * Moves this service's events from Kafka into its database, where {@link Dispatcher} takes them as
 * any others.
 */
@Singleton
class KafkaIntake {
  private static final Duration RETRY = Duration.ofMillis(500);

  private final String service;
  private final Sql sql;
  private final Doorbell doorbell;
  private final ServerClock clock;

  KafkaIntake(
      @ConfigProperty(name = "quoridor.service") String service,
      Sql sql,
      Doorbell doorbell,
      ServerClock clock) {
    this.service = service;
    this.sql = sql;
    this.doorbell = doorbell;
    this.clock = clock;
  }

  /**
   * The offset is committed only after the rows are, so an outage of the database loses nothing.
   */
  @Incoming("events-in")
  Uni<Void> receive(List<@Nullable String> records) {
    return Uni.createFrom()
        .voidItem()
        .invoke(() -> store(records.stream().map(String::valueOf).toList()))
        .runSubscriptionOn(Infrastructure.getDefaultWorkerPool())
        .onFailure()
        .retry()
        .withBackOff(RETRY, RETRY)
        .indefinitely();
  }

  /** Stores a batch in one statement, so that bulk events on the topic are soon out of the way. */
  private void store(List<String> records) {
    try {
      sql.run(
          """
          insert into events.deliveries (subscriber, type, version, payload, trace, created_at, bulk)
          select ?, type, version, payload::text, trace, "createdAt", coalesce(bulk, false)
          from unnest(?) as record, json_to_record(record::json) as sent
            (type text, version int, payload json, trace text, "createdAt" timestamptz, bulk boolean)
          """,
          service,
          records.toArray(String[]::new));
    } catch (IllegalStateException e) {
      if (Outages.explain(e)) {
        throw e;
      }
      if (records.size() > 1) {
        records.forEach(record -> store(List.of(record)));
        return;
      }
      // Whatever else someone put on the topic is kept for an admin, and holds up nothing.
      sql.run(
          "insert into events.deliveries (subscriber, type, version, payload, created_at, parked,"
              + " last_error) values (?, 'Unreadable', 0, ?, ?, true, 'The Kafka record is not an"
              + " event')",
          service,
          records.get(0).replace('\0', ' '),
          clock.now());
    }
    doorbell.ring(List.of(service));
  }
}
