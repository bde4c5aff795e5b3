package org.quoridor.common.events;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;
import org.quoridor.common.admin.Gauges;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/**
 * Sends the outbox to Kafka, where services share no database. A row is deleted only once the
 * broker has it, so an event may be sent twice but is never lost. {@link KafkaIntake} is the other
 * end.
 */
@Singleton
class KafkaRelay {
  private static final Logger LOG = Logger.getLogger(KafkaRelay.class);
  private static final String NAME = "kafka";
  private static final String PREFIX = NAME + "_";
  private static final Duration POLL = Duration.ofMillis(250);
  private static final int BATCH = 100;

  /** Longer than the producer's own time limit. */
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private static final String CLAIM =
      """
      delete from events.deliveries where id in (
        select id from events.deliveries where starts_with(subscriber, ?) and not parked
        order by id limit ? for update skip locked)
      returning subscriber, json_build_object('type', type, 'version', version,
        'payload', payload::json, 'trace', trace, 'createdAt', created_at)::text
      """;

  final boolean enabled;
  private final Loops.Alarm alarm = new Loops.Alarm();

  KafkaRelay(@ConfigProperty(name = "quoridor.kafka") boolean enabled) {
    this.enabled = enabled;
  }

  /** Made at first use, since a channel that is switched off cannot be injected. */
  @ApplicationScoped
  static class Broker {
    @Inject
    @Channel("events-out")
    @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
    MutinyEmitter<String> emitter;

    Uni<Void> send(String topic, String record) {
      return emitter.sendMessage(
          Message.of(record)
              .addMetadata(OutgoingKafkaRecordMetadata.builder().withTopic(topic).build()));
    }
  }

  /** Whom a subscriber's rows are addressed to in this database: to it, or to this relay. */
  String addressOf(String subscriber) {
    return enabled ? PREFIX + subscriber : subscriber;
  }

  void wake() {
    alarm.ring();
  }

  void start(
      @Observes StartupEvent event,
      Loops loops,
      Transactions transactions,
      Sql sql,
      Gauges gauges,
      Broker broker) {
    gauges.add(
        "quoridor.events.unsent",
        () ->
            sql.number(
                "select count(*) from events.deliveries where starts_with(subscriber, ?)", PREFIX));
    if (enabled) {
      LOG.info("Events go through Kafka");
      loops.every(POLL, NAME, () -> transactions.run(() -> send(sql, broker)), alarm);
    }
  }

  private void send(Sql sql, Broker broker) {
    List<Uni<Void>> sends =
        sql.list(
            CLAIM,
            row ->
                broker.send(
                    "quoridor." + row.getString(1).substring(PREFIX.length()), row.getString(2)),
            PREFIX,
            BATCH);
    if (!sends.isEmpty()) {
      Uni.join().all(sends).andCollectFailures().await().atMost(PATIENCE);
      alarm.ring();
    }
  }
}
