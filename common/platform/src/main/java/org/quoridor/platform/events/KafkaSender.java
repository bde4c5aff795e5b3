package org.quoridor.platform.events;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.jboss.logging.Logger;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Sends the outbox to Kafka, where services share no database. A row is deleted only once the
 * broker has it, so an event may be sent twice but is never lost. {@link KafkaReceiver} is the
 * other end.
 */
@Singleton
class KafkaSender {
  private static final Logger LOG = Logger.getLogger(KafkaSender.class);
  private static final String PREFIX = "kafka_";
  private static final Duration POLL = Duration.ofMillis(250);
  private static final int BATCH = 100;

  /** The lease on claimed rows. It is longer than the producer's own timeout. */
  private static final Duration LEASE = Duration.ofSeconds(20);

  final boolean enabled;

  /** A loop for each topic, so that one that fails holds up no other. */
  private final Map<String, BackgroundJobs.Trigger> triggers =
      Stream.of(EventType.values())
          .flatMap(type -> type.subscribers().stream())
          .distinct()
          .collect(
              Collectors.toMap(
                  subscriber -> subscriber, subscriber -> new BackgroundJobs.Trigger()));

  private final DeliveryRepository deliveries;

  KafkaSender(PlatformConfig config, DeliveryRepository deliveries) {
    this.enabled = config.kafka();
    this.deliveries = deliveries;
  }

  /** Created lazily, because a disabled channel has no producer. */
  @ApplicationScoped
  static class Broker {
    /** Quarkus starts a channel's producer only if something could emit to it. */
    @Inject
    @Channel("events-out")
    MutinyEmitter<String> emitter;

    @Inject KafkaClientService clients;

    /**
     * Returns once the broker has every record. It uses the producer on the caller's thread: the
     * channel has one sending thread for all topics, which a missing topic would block.
     */
    void send(String topic, List<String> records) {
      Producer<String, String> producer =
          clients.<String, String>getProducer("events-out").unwrap();
      // Fail once if the topic is missing; otherwise each send would wait for it in turn.
      producer.partitionsFor(topic);
      List<Future<RecordMetadata>> sent =
          records.stream()
              .map(record -> producer.send(new ProducerRecord<>(topic, record)))
              .toList();
      try {
        for (Future<RecordMetadata> acknowledgement : sent) {
          acknowledgement.get();
        }
      } catch (ExecutionException e) {
        throw new IllegalStateException("Kafka did not take an event for " + topic, e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IllegalStateException(e);
      }
    }
  }

  /** The outbox's subscriber column: the service's name, prefixed if events go through Kafka. */
  String addressOf(String subscriber) {
    return enabled ? PREFIX + subscriber : subscriber;
  }

  void wake() {
    triggers.values().forEach(BackgroundJobs.Trigger::fire);
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs, Gauges gauges, Broker broker) {
    gauges.add("quoridor.events.unsent.seconds", () -> deliveries.oldestSeconds(PREFIX));
    if (enabled) {
      LOG.info("Events go through Kafka");
      triggers.forEach(
          (subscriber, trigger) ->
              jobs.start(
                  addressOf(subscriber),
                  LoopTiming.every(POLL),
                  () -> send(subscriber, broker),
                  trigger));
    }
  }

  private Loop.Due send(String subscriber, Broker broker) {
    List<DeliveryRepository.KafkaRecord> rows =
        deliveries.leaseForKafka(addressOf(subscriber), LEASE, BATCH);
    if (rows.isEmpty()) {
      return Loop.Due.LATER;
    }
    long[] ids = rows.stream().mapToLong(DeliveryRepository.KafkaRecord::id).toArray();
    try {
      broker.send(
          "quoridor." + subscriber,
          rows.stream().map(DeliveryRepository.KafkaRecord::json).toList());
    } catch (RuntimeException e) {
      deliveries.endLease(ids);
      throw e;
    }
    deliveries.delete(ids);
    return Loop.Due.NOW;
  }
}
