package org.quoridor.rating.notification.delivery;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.quoridor.platform.db.ServerClock;

/**
 * Stores what came of attempts to send: it removes deliveries, forgets subscriptions, and backs
 * off.
 */
@Singleton
class AttemptRecorder {
  private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);

  /** A receiver that asks for a longer wait is tried again after this. */
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

  private final OutgoingRepository outgoing;
  private final ChannelStatusRepository statuses;
  private final ServerClock clock;

  AttemptRecorder(
      OutgoingRepository outgoing, ChannelStatusRepository statuses, ServerClock clock) {
    this.outgoing = outgoing;
    this.statuses = statuses;
    this.clock = clock;
  }

  /**
   * Each statement commits alone, so that it cannot deadlock with news that deletes the same rows.
   */
  void record(Channel channel, List<DeliveryWorker.Attempt> attempts) {
    List<Delivery> done = new ArrayList<>();
    List<String> reached = new ArrayList<>();
    for (DeliveryWorker.Attempt attempt : attempts) {
      Delivery delivery = attempt.delivery();
      switch (attempt.outcome().kind()) {
        case SENT -> {
          done.add(delivery);
          reached.addAll(List.of(delivery.lane(), receiverOf(delivery)));
        }
        case NEEDLESS, REFUSED -> done.add(delivery);
        case GONE -> outgoing.forgetSubscriptionOf(delivery);
        case RETRY -> backOff(delivery, receiverOf(delivery), attempt.outcome());
        case RETRY_LANE -> backOff(delivery, delivery.lane(), attempt.outcome());
      }
    }
    outgoing.delete(done);
    if (!reached.isEmpty()) {
      outgoing.forgetFailures(reached);
      statuses.recordSuccess(channel.name());
    }
    attempts.stream()
        .map(attempt -> attempt.outcome().error())
        .filter(error -> !error.isEmpty())
        .reduce((earlier, later) -> later)
        .ifPresent(error -> statuses.recordError(channel.name(), error));
  }

  private static String receiverOf(Delivery delivery) {
    return Objects.toString(delivery.subscriptionId(), delivery.lane());
  }

  /** Requests that were open together count as one failure of their receiver. */
  private void backOff(Delivery delivery, String receiver, Outcome outcome) {
    Instant now = clock.now();
    OutgoingRepository.Pause last = outgoing.pauseOf(receiver);
    int failures =
        last.until().isAfter(now.plusSeconds(1))
            ? Math.max(1, last.failures())
            : last.failures() + 1;
    Duration asked = Collections.min(List.of(outcome.retryAfter(), LONGEST_RETRY_AFTER));
    outgoing.pause(
        receiver,
        new OutgoingRepository.Pause(
            now.plus(Collections.max(List.of(asked, waitAfter(failures)))), failures));
    outgoing.retryAt(
        delivery, now.plus(Collections.max(List.of(asked, waitAfter(delivery.attempts() + 1)))));
  }

  private static Duration waitAfter(int failures) {
    return Collections.min(
        List.of(FIRST_WAIT.multipliedBy(1L << Math.min(failures - 1, 10)), LONGEST_WAIT));
  }
}
