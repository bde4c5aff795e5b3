package org.quoridor.common.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Outages;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;

/** Hands this service's events to their observers. An effect commits with its acknowledgement. */
@Singleton
class Dispatcher {
  private static final Logger LOG = Logger.getLogger(Dispatcher.class);
  private static final Duration POLL = Duration.ofMillis(250);

  /** With pauses that double from a second, an event is parked after about two minutes. */
  private static final int MAX_ATTEMPTS = 8;

  // Not "id > the last one seen": rows commit out of order, and that would skip some.
  private static final String CLAIM =
      """
      delete from events.deliveries where id = (
        select id from events.deliveries
        where subscriber = ? and not parked and (retry_at is null or retry_at <= ?)
        order by id limit 1 for update skip locked)
      returning id, type, version, payload, trace, attempts
      """;

  private final String service;
  private final Sql sql;
  private final Transactions transactions;
  private final ServerClock clock;
  private final ObjectMapper json;
  private final MeterRegistry metrics;
  private final jakarta.enterprise.event.Event<Event> observers;

  Dispatcher(
      @ConfigProperty(name = "quoridor.service") String service,
      Sql sql,
      Transactions transactions,
      ServerClock clock,
      ObjectMapper json,
      MeterRegistry metrics,
      jakarta.enterprise.event.Event<Event> observers) {
    this.service = service;
    this.sql = sql;
    this.transactions = transactions;
    this.clock = clock;
    this.json = json;
    this.metrics = metrics;
    this.observers = observers;
  }

  private record Delivery(
      long id, String type, int version, String payload, @Nullable String trace, int attempts) {}

  void start(
      @Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) StartupEvent event,
      Loops loops,
      Doorbell doorbell) {
    Loops.Alarm alarm = new Loops.Alarm();
    doorbell.listen(service, alarm);
    loops.every(
        POLL,
        "events",
        () -> {
          if (deliverNext()) {
            alarm.ring();
          }
        },
        alarm);
  }

  /** Returns whether there was an event to deliver. */
  private boolean deliverNext() {
    AtomicReference<Optional<Delivery>> claimed = new AtomicReference<>(Optional.empty());
    try {
      return transactions.call(
          () -> {
            Optional<Delivery> delivery = claim();
            claimed.set(delivery);
            delivery.ifPresent(this::handle);
            return delivery.isPresent();
          });
    } catch (RuntimeException failure) {
      // An outage is not the event's fault, so it costs no attempt.
      if (Outages.explain(failure)) {
        throw failure;
      }
      backOff(claimed.getPlain().orElseThrow(() -> failure), failure);
      return true;
    }
  }

  private Optional<Delivery> claim() {
    return sql.first(
        CLAIM,
        row ->
            new Delivery(
                row.getLong("id"),
                row.getString("type"),
                row.getInt("version"),
                row.getString("payload"),
                row.getString("trace"),
                row.getInt("attempts")),
        service,
        clock.now());
  }

  private void handle(Delivery delivery) {
    Event event = decode(delivery);
    Traces.resume(delivery.trace(), "handle " + delivery.type(), () -> observers.fire(event));
    transactions.afterCommit(
        metrics.counter("quoridor.events.handled", "type", delivery.type())::increment);
  }

  private Event decode(Delivery delivery) {
    EventType type =
        EventType.named(delivery.type())
            .filter(known -> delivery.version() <= EventType.VERSION)
            .orElseThrow(() -> new IllegalStateException("A newer release wrote this event"));
    try {
      return json.readValue(delivery.payload(), type.payload);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("The payload cannot be read", e);
    }
  }

  private void backOff(Delivery delivery, RuntimeException failure) {
    int attempts = delivery.attempts() + 1;
    boolean parked = attempts >= MAX_ATTEMPTS;
    LOG.errorf(
        failure,
        "%s %d failed on attempt %d%s",
        delivery.type(),
        delivery.id(),
        attempts,
        parked ? ", and is parked" : "");
    sql.run(
        "update events.deliveries set attempts = ?, parked = ?, retry_at = ?, last_error = ?"
            + " where id = ?",
        attempts,
        parked,
        clock.now().plusSeconds(1L << delivery.attempts()),
        failure.toString(),
        delivery.id());
  }
}
