package org.quoridor.platform.events;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.db.DatabaseErrors;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.DeliveryRepository.Delivery;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Delivers this service's events to CDI observers, in the transaction that acknowledges them. */
@Singleton
class EventDispatcher implements Loop {
  private static final Logger LOG = Logger.getLogger(EventDispatcher.class);
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(250)).whenIdle(Duration.ofSeconds(2));

  /** With backoff that doubles from a second, an event is parked after about two minutes. */
  private static final int MAX_ATTEMPTS = 8;

  private static final Duration RETRY_AFTER_TIMEOUT = Duration.ofSeconds(10);

  /**
   * In rows. Large enough to share the cost of a commit, and small enough to release locks soon.
   */
  private static final int BATCH = 20;

  private final String service;
  private final DeliveryRepository repository;
  private final Transactions transactions;
  private final ServerClock clock;
  private final EventDecoder decoder;
  private final MeterRegistry metrics;
  private final jakarta.enterprise.event.Event<Event> observers;

  /** After a batch fails, this many events are retried one by one, to find the one at fault. */
  private int toTrySingly;

  /** The event that failed by itself in the last round, if one did. */
  private OptionalLong lastFailed = OptionalLong.empty();

  private final jakarta.enterprise.event.Event<EventBatch> batches;

  EventDispatcher(
      PlatformConfig config,
      DeliveryRepository repository,
      Transactions transactions,
      ServerClock clock,
      ObjectMapper json,
      MeterRegistry metrics,
      jakarta.enterprise.event.Event<Event> observers,
      jakarta.enterprise.event.Event<EventBatch> batches) {
    this.batches = batches;
    this.service = config.service();
    this.repository = repository;
    this.transactions = transactions;
    this.clock = clock;
    this.decoder = new EventDecoder(json);
    this.metrics = metrics;
    this.observers = observers;
  }

  void start(
      @Observes @Priority(Interceptor.Priority.LIBRARY_AFTER) StartupEvent event,
      BackgroundJobs jobs,
      SubscriberNotifier notifier,
      PlatformConfig config) {
    BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
    notifier.listen(service, trigger::fire);
    jobs.start("events", TIMING.batchingFor(config.eventBatchWindow()), this, trigger);
  }

  @Override
  public Due round() {
    int limit = toTrySingly > 0 ? 1 : BATCH;
    toTrySingly = Math.max(0, toTrySingly - 1);
    OptionalLong failedBefore = lastFailed;
    lastFailed = OptionalLong.empty();
    List<Delivery> claimed = new ArrayList<>();
    try {
      transactions.run(
          () -> {
            claimed.addAll(repository.claim(service, limit));
            claimed.sort(Comparator.comparingLong(Delivery::id));

            if (!claimed.isEmpty()) {
              repository.planForLookups();
              handle(claimed);
            }
          });
      return claimed.size() == limit ? Due.NOW : Due.soonIf(!claimed.isEmpty());
    } catch (RuntimeException | Error failure) {
      // An Error also counts as an attempt, or its event would break the service for ever.
      if (claimed.size() > 1) {
        toTrySingly = claimed.size();
        return Due.NOW;
      }
      if (claimed.isEmpty()) {
        throw failure;
      }
      Delivery delivery = claimed.get(0);
      if (delivery.holdsSeveral() && isOwnFault(failure) && repository.split(delivery.id())) {
        return Due.NOW;
      } else if (DatabaseErrors.isStatementTimeout(failure)) {
        postpone(delivery);
      } else if (DatabaseErrors.isTransient(failure)) {
        throw failure;
      } else if (isUnavailable(failure)) {
        return Due.SOON;
      } else if (failedBefore.equals(OptionalLong.of(delivery.id()))) {
        backOff(delivery, failure);
      } else {
        // A lost connection can surface as almost any exception. So a failure counts only if it
        // repeats at once, after the database has let the event be claimed again.
        lastFailed = OptionalLong.of(delivery.id());
        toTrySingly++;
      }
      return Due.NOW;
    }
  }

  private static boolean isOwnFault(Throwable failure) {
    return DatabaseErrors.isStatementTimeout(failure)
        || !(DatabaseErrors.isTransient(failure) || isUnavailable(failure));
  }

  /** Whether a handler gave up because it knew of an outage, as it would answer a client 503. */
  private static boolean isUnavailable(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(
            cause ->
                cause instanceof ApiException refusal && refusal.code() == CommonError.UNAVAILABLE);
  }

  /**
   * Batches the events that allow it and follow one another. One that is being traced is a batch of
   * its own, in its span.
   */
  private void handle(List<Delivery> deliveries) {
    List<Event> batch = new ArrayList<>();
    for (Delivery delivery : deliveries) {
      List<Event> events = decoder.decode(delivery);
      boolean batched = EventType.of(events.get(0)).batched();
      if (batched && !Traces.sampled(delivery.trace())) {
        batch.addAll(events);
      } else {
        fire(batch);
        batch.clear();
        Traces.resume(
            delivery.trace(),
            "handle " + delivery.type(),
            batched ? () -> fire(events) : () -> events.forEach(observers::fire));
      }
      transactions.afterCommit(
          () ->
              metrics
                  .counter("quoridor.events.handled", "type", delivery.type())
                  .increment(events.size()));
    }
    fire(batch);
  }

  private void fire(List<Event> batch) {
    if (!batch.isEmpty()) {
      batches.fire(new EventBatch(List.copyOf(batch)));
    }
  }

  /** A slow database is not the event's fault, but a slow event must not hold up the others. */
  private void postpone(Delivery delivery) {
    LOG.warnf("%s %d ran out of time, and will be tried again", delivery.type(), delivery.id());
    repository.postpone(delivery.id(), clock.now().plus(RETRY_AFTER_TIMEOUT));
  }

  private void backOff(Delivery delivery, Throwable failure) {
    int attempts = delivery.attempts() + 1;
    boolean parked = attempts >= MAX_ATTEMPTS;
    LOG.errorf(
        failure,
        "%s %d failed on attempt %d%s",
        delivery.type(),
        delivery.id(),
        attempts,
        parked ? ", and is parked" : "");
    repository.recordAttempt(
        delivery.id(),
        parked,
        clock.now().plusSeconds(1L << delivery.attempts()),
        failure.toString());
  }
}
