package org.quoridor.platform.events;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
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
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.jobs.BackgroundJobs;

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

  // Leased, not locked in a transaction: the broker may be slow, and replies on other threads.
  private static final String CLAIM =
      """
      update events.deliveries set retry_at = ? where id = any(array(
        select id from events.deliveries
        where subscriber = ? and not parked and (retry_at is null or retry_at <= ?)
        order by bulk, id limit ? for update skip locked))
      returning id, json_build_object('type', type, 'version', version,
        'payload', payload::json, 'trace', trace, 'createdAt', created_at, 'bulk', bulk)::text
      """;

  final boolean enabled;

  /** A loop for each topic, so that one that fails holds up no other. */
  private final Map<String, BackgroundJobs.Trigger> triggers =
      Stream.of(EventType.values())
          .flatMap(type -> type.subscribers().stream())
          .distinct()
          .collect(
              Collectors.toMap(
                  subscriber -> subscriber, subscriber -> new BackgroundJobs.Trigger()));

  KafkaSender(PlatformConfig config) {
    this.enabled = config.kafka();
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

  void start(
      @Observes StartupEvent event,
      BackgroundJobs jobs,
      Sql sql,
      Gauges gauges,
      Broker broker,
      ServerClock clock) {
    gauges.add(
        "quoridor.events.unsent.seconds",
        () ->
            sql.number(
                "select coalesce(extract(epoch from ? - min(created_at)), 0)::int8 from"
                    + " events.deliveries where starts_with(subscriber, ?) and not bulk",
                clock.now(),
                PREFIX));
    if (enabled) {
      LOG.info("Events go through Kafka");
      triggers.forEach(
          (subscriber, trigger) ->
              jobs.loop(
                  POLL,
                  addressOf(subscriber),
                  () -> send(subscriber, trigger, sql, broker, clock.now()),
                  trigger));
    }
  }

  private void send(
      String subscriber, BackgroundJobs.Trigger trigger, Sql sql, Broker broker, Instant now) {
    List<Map.Entry<Long, String>> rows =
        sql.list(
            CLAIM,
            row -> Map.entry(row.getLong(1), row.getString(2)),
            now.plus(LEASE),
            addressOf(subscriber),
            now,
            BATCH);
    if (rows.isEmpty()) {
      return;
    }
    long[] ids = rows.stream().mapToLong(Map.Entry::getKey).toArray();
    try {
      broker.send("quoridor." + subscriber, rows.stream().map(Map.Entry::getValue).toList());
    } catch (RuntimeException e) {
      sql.run("update events.deliveries set retry_at = null where id = any(?)", ids);
      throw e;
    }
    sql.run("delete from events.deliveries where id = any(?)", ids);
    trigger.fire();
  }
}
