package org.quoridor.platform.events;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.quoridor.platform.db.PostgresNotifications;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Wakes the subscribers of a new event. NOTIFY is best effort; they also poll. */
@Singleton
class SubscriberNotifier {
  private static final String CHANNEL = "quoridor_events_";
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofSeconds(1)).batchingFor(Duration.ofMillis(125));

  private final Set<String> toWake = ConcurrentHashMap.newKeySet();
  private final PostgresNotifications notifications;
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();

  SubscriberNotifier(PostgresNotifications notifications) {
    this.notifications = notifications;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("event-notifier", TIMING, Loop.of(this::send), trigger);
  }

  /** Calls made while a subscriber's notification is still queued are merged into it. */
  void wake(Collection<String> subscribers) {
    if (toWake.addAll(subscribers)) {
      trigger.fire();
    }
  }

  private void send() {
    List<String> subscribers = List.copyOf(toWake);
    if (!subscribers.isEmpty()) {
      subscribers.forEach(toWake::remove);
      notifications.wake(subscribers.stream().map(CHANNEL::concat).toList());
    }
  }

  void listen(String subscriber, Runnable onWake) {
    notifications.listen(CHANNEL + subscriber, payloads -> onWake.run());
  }
}
