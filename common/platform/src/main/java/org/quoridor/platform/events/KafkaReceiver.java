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

/**
 * Copies this service's events from Kafka into its database, from where {@link EventDispatcher}
 * delivers them as usual.
 */
@Singleton
class KafkaReceiver {
  private static final Duration RETRY = Duration.ofMillis(500);

  private final String service;
  private final SubscriberNotifier notifier;
  private final DeliveryRepository deliveries;

  KafkaReceiver(PlatformConfig config, SubscriberNotifier notifier, DeliveryRepository deliveries) {
    this.service = config.service();
    this.notifier = notifier;
    this.deliveries = deliveries;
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
      deliveries.insertFromKafka(service, records);
    } catch (IllegalStateException e) {
      if (DatabaseErrors.isTransient(e)) {
        throw e;
      }
      if (records.size() > 1) {
        records.forEach(record -> store(List.of(record)));
        return;
      }
      // Park a record that is not a valid event, so that it does not block the topic.
      deliveries.parkUnreadable(service, records.get(0));
    }
    notifier.wake(List.of(service));
  }
}
