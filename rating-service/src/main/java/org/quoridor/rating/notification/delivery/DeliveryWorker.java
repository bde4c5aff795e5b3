package org.quoridor.rating.notification.delivery;

import jakarta.enterprise.context.Dependent;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.quoridor.platform.db.AdvisoryLocks;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.site.SiteRepository;
import org.quoridor.rating.notification.inbox.Language;
import org.quoridor.rating.notification.inbox.NotificationViews;

/**
 * Sends one channel's deliveries, outside any transaction. A delivery is leased while it is being
 * sent, and deleted only afterwards, so a crash may repeat it but never loses it.
 */
@Dependent
class DeliveryWorker {
  private static final Logger LOG = Logger.getLogger(DeliveryWorker.class);
  private static final Duration LEASE = OutboundHttp.TIMEOUT.multipliedBy(2);

  final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final Map<String, Integer> openByLane = new HashMap<>();
  private final Queue<Attempt> finished = new ConcurrentLinkedQueue<>();
  private final OutgoingRepository outgoing;
  private final AttemptRecorder recorder;
  private final NotificationViews views;
  private final Transactions transactions;
  private final AdvisoryLocks locks;
  private final ServerClock clock;
  private final SiteRepository site;

  DeliveryWorker(
      OutgoingRepository outgoing,
      AttemptRecorder recorder,
      NotificationViews views,
      Transactions transactions,
      AdvisoryLocks locks,
      ServerClock clock,
      SiteRepository site) {
    this.site = site;
    this.outgoing = outgoing;
    this.recorder = recorder;
    this.views = views;
    this.transactions = transactions;
    this.locks = locks;
    this.clock = clock;
  }

  /** A request that has ended. */
  record Attempt(Delivery delivery, Outcome outcome) {}

  Loop.Due round(Channel channel) {
    recordFinished(channel);
    Instant now = clock.now();
    Map<String, Channel.Lane> lanes =
        channel.lanes().stream().collect(Collectors.toMap(Channel.Lane::name, lane -> lane));
    boolean upcoming = false;
    for (OutgoingRepository.Waiting waiting : outgoing.waiting(List.copyOf(lanes.keySet()))) {
      if (waiting.dueAt().isAfter(now)) {
        upcoming |= waiting.dueAt().isBefore(now.plus(Activity.LOOKAHEAD));
      } else {
        claim(Objects.requireNonNull(lanes.get(waiting.lane())))
            .forEach(delivery -> send(channel, delivery));
      }
    }
    return Loop.Due.soonIf(upcoming || openByLane.values().stream().anyMatch(open -> open > 0));
  }

  /** If the database is away, the outcomes wait for the next round. */
  private void recordFinished(Channel channel) {
    List<Attempt> attempts = List.copyOf(finished);
    if (!attempts.isEmpty()) {
      recorder.record(channel, attempts);
      attempts.forEach(
          attempt -> openByLane.merge(finished.remove().delivery().lane(), -1, Integer::sum));
    }
  }

  private List<Delivery> claim(Channel.Lane lane) {
    int room = lane.atOnce() - openByLane.getOrDefault(lane.name(), 0);
    if (room == 0) {
      return List.of();
    }
    return transactions.call(
        () -> {
          locks.lock("lane " + lane.name());
          OutgoingRepository.Pause pause = outgoing.pauseOf(lane.name());
          if (pause.until().isAfter(clock.now())) {
            return List.of();
          }
          List<Delivery> claimed = outgoing.claim(lane.name(), room, LEASE);
          if (!claimed.isEmpty() && !lane.spacing().isZero()) {
            outgoing.pause(
                lane.name(),
                new OutgoingRepository.Pause(clock.now().plus(lane.spacing()), pause.failures()));
          }
          return claimed;
        });
  }

  private void send(Channel channel, Delivery delivery) {
    openByLane.merge(delivery.lane(), 1, Integer::sum);
    CompletableFuture<?> unused =
        start(channel, delivery)
            .exceptionally(Outcome::noAnswer)
            .thenAccept(
                outcome -> {
                  finished.add(new Attempt(delivery, outcome));
                  trigger.fire();
                });
  }

  private CompletableFuture<Outcome> start(Channel channel, Delivery delivery) {
    if (delivery.seen() && delivery.subscriptionId() != null) {
      return CompletableFuture.completedFuture(Outcome.of(Outcome.Kind.NEEDLESS, ""));
    }
    Language language =
        delivery.stored().playerId() == null
            ? Language.parse("language", site.current().language())
            : Objects.requireNonNullElse(delivery.language(), Language.EN);
    try {
      return channel.send(delivery, views.of(delivery.stored(), language));
    } catch (RuntimeException e) {
      // Its message may quote a URL that holds a secret.
      String error = "It could not be prepared: " + e.getClass().getSimpleName();
      LOG.warnf("Notification %s, for %s. %s", delivery.stored().id(), channel.name(), error);
      return CompletableFuture.completedFuture(Outcome.of(Outcome.Kind.RETRY, error));
    }
  }
}
