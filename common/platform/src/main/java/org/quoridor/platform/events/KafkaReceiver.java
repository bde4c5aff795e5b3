package org.quoridor.platform.events;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;

/**
 * Copies this service's events from Kafka into its database, from where {@link EventDispatcher}
 * delivers them as usual.
 */
@Singleton
class KafkaReceiver {
  private static final Duration RETRY = Duration.ofMillis(500);

  private final String service;
  private final Sql sql;
  private final SubscriberNotifier notifier;
  private final ServerClock clock;

  KafkaReceiver(PlatformConfig config, Sql sql, SubscriberNotifier notifier, ServerClock clock) {
    this.service = config.service();
    this.sql = sql;
    this.notifier = notifier;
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

  /** Stores a batch in one statement, so that bulk events do not delay the topic for long. */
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
      if (DatabaseErrors.isTransient(e)) {
        throw e;
      }
      if (records.size() > 1) {
        records.forEach(record -> store(List.of(record)));
        return;
      }
      // Park a record that is not a valid event, so that it does not block the topic.
      sql.run(
          "insert into events.deliveries (subscriber, type, version, payload, created_at, parked,"
              + " last_error) values (?, 'Unreadable', 0, ?, ?, true, 'The Kafka record is not an"
              + " event')",
          service,
          records.get(0).replace('\0', ' '),
          clock.now());
    }
    notifier.wake(List.of(service));
  }
}
