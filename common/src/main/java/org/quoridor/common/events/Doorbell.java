package org.quoridor.common.events;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.Notices;

/** Wakes subscribers ahead of their next poll; a lost ring only costs that wait. */
@Singleton
class Doorbell {
  private static final String CHANNEL = "quoridor_events_";

  private final Set<String> toWake = ConcurrentHashMap.newKeySet();
  private final Loops.Alarm pending = new Loops.Alarm();
  private final Notices notices;

  Doorbell(Notices notices) {
    this.notices = notices;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(1), "doorbell", this::send, pending);
  }

  void ring(Collection<String> subscribers) {
    toWake.addAll(subscribers);
    pending.ring();
  }

  private void send() {
    for (String subscriber : Set.copyOf(toWake)) {
      toWake.remove(subscriber);
      notices.send(CHANNEL + subscriber, "");
    }
  }

  /** Rings the alarm whenever any service rings for the subscriber. */
  void listen(String subscriber, Loops.Alarm alarm) {
    notices.listen(CHANNEL + subscriber, rings -> alarm.ring());
  }
}
