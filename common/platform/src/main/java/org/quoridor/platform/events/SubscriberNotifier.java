package org.quoridor.platform.events;

import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.quoridor.platform.db.PostgresNotifications;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Wakes the subscribers of a new event. NOTIFY is best effort; they also poll every 250 ms. */
@Singleton
class SubscriberNotifier {
  private static final String CHANNEL = "quoridor_events_";

  private final Set<String> toWake = ConcurrentHashMap.newKeySet();
  private final PostgresNotifications notifications;
  private final Executor sender;

  SubscriberNotifier(PostgresNotifications notifications, BackgroundJobs jobs) {
    this.notifications = notifications;
    sender = jobs.executor("event-notifier");
  }

  /** Calls made while a subscriber's notification is still queued are merged into it. */
  void wake(Collection<String> subscribers) {
    for (String subscriber : subscribers) {
      if (toWake.add(subscriber)) {
        sender.execute(
            () -> {
              toWake.remove(subscriber);
              notifications.send(CHANNEL + subscriber, "");
            });
      }
    }
  }

  void listen(String subscriber, Runnable onWake) {
    notifications.listen(CHANNEL + subscriber, payloads -> onWake.run());
  }
}
