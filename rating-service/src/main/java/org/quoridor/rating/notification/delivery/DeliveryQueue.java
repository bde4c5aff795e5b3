package org.quoridor.rating.notification.delivery;

import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.notification.inbox.StoredNotification;

/** Queues notifications for every channel, and starts the workers that send them. */
@Singleton
public class DeliveryQueue {
  /**
   * The time in which a page that shows a notification says so, and nothing is sent to the player.
   */
  private static final Duration GRACE = Duration.ofSeconds(3);

  /** A delivery that has failed for this long is dropped. */
  private static final Duration STALE_AFTER = Duration.ofDays(1);

  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(500)).batchingFor(Duration.ofMillis(100));

  private final List<Channel> channels;
  private final OutgoingRepository outgoing;
  private final ChannelStatusRepository statuses;
  private final ServerClock clock;

  DeliveryQueue(
      @All List<Channel> channels,
      OutgoingRepository outgoing,
      ChannelStatusRepository statuses,
      ServerClock clock) {
    this.channels = channels.stream().sorted(Comparator.comparing(Channel::name)).toList();
    this.outgoing = outgoing;
    this.statuses = statuses;
    this.clock = clock;
  }

  void start(
      @Observes StartupEvent event,
      BackgroundJobs jobs,
      Gauges gauges,
      Instance<DeliveryWorker> workers) {
    for (Channel channel : channels) {
      if (!channel.lanes().isEmpty()) {
        DeliveryWorker worker = workers.get();
        jobs.start(
            channel.name() + "-deliveries", TIMING, () -> worker.round(channel), worker.trigger);
      }
    }
    gauges.add(
        "quoridor.notifications.oldest.seconds",
        () ->
            statuses().stream()
                .mapToLong(ChannelStatusRepository.ChannelStatus::oldestSeconds)
                .max()
                .orElse(0));
  }

  /**
   * Call it in the transaction that stores them. Returns the deliveries to the operator's own
   * receivers.
   */
  public List<OperatorDelivery> add(List<StoredNotification> notifications) {
    if (notifications.isEmpty()) {
      return List.of();
    }
    Instant latest = clock.now().plus(STALE_AFTER);
    outgoing.queueForPlayers(
        notifications.stream().map(StoredNotification::id).toList(),
        lanes(),
        clock.now().plus(GRACE),
        latest);
    List<OperatorDelivery> direct = new ArrayList<>();
    for (Channel channel : channels) {
      notifications.forEach(
          it ->
              channel
                  .operatorLane(it)
                  .ifPresent(
                      lane ->
                          direct.add(
                              new OperatorDelivery(
                                  it.id(), channel.name(), lane.name(), it.expiresAt()))));
    }
    outgoing.queue(direct, latest);
    return direct;
  }

  /** Ends the back-off of every lane. */
  public void resume() {
    outgoing.resume(lanes());
  }

  public List<ChannelStatusRepository.ChannelStatus> statuses() {
    return channels.stream().map(statuses::of).toList();
  }

  private List<String> lanes() {
    return channels.stream()
        .flatMap(channel -> channel.lanes().stream())
        .map(Channel.Lane::name)
        .toList();
  }
}
