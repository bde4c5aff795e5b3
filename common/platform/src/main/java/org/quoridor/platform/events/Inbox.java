package org.quoridor.platform.events;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.quoridor.contracts.EventType;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.admin.Gauges;
import org.quoridor.platform.api.Cursor;
import org.quoridor.platform.api.Page;
import org.quoridor.platform.api.PageRequest;
import org.quoridor.platform.db.ServerClock;

/** The events that this service has not handled yet. */
@Singleton
public class Inbox {
  private static final Duration LONGEST_WAIT = Duration.ofMillis(500);
  private static final Duration POLL_INTERVAL = Duration.ofMillis(5);

  private static final Set<EventType> ACCOUNT_CHANGES =
      Set.of(EventType.PLAYER_CHANGED, EventType.PREFERENCES_CHANGED, EventType.PLAYER_LOGGED_OUT);

  private final String service;
  private final ServerClock clock;
  private final DeliveryRepository deliveries;

  Inbox(PlatformConfig config, ServerClock clock, DeliveryRepository deliveries) {
    this.service = config.service();
    this.clock = clock;
    this.deliveries = deliveries;
  }

  /** How far behind the service is. Bulk events may wait long, so their age does not count. */
  public record EventBacklog(long pending, long parked, long oldestPendingSeconds) {}

  /** An event that kept failing, and now waits for an admin. */
  public record ParkedEvent(
      String id, String type, String payload, Instant createdAt, int attempts, String lastError) {}

  void measure(@Observes StartupEvent event, Gauges gauges) {
    gauges.add("quoridor.events.pending", () -> backlog().pending());
    gauges.add("quoridor.events.parked", () -> backlog().parked());
    gauges.add("quoridor.events.oldest.seconds", () -> backlog().oldestPendingSeconds());
  }

  /**
   * Waits briefly for the changes of accounts and preferences that are already in the inbox, so
   * that a request sees what its sender has just done. Call it outside a transaction.
   */
  public void awaitAccountChanges() {
    long giveUpAt = System.nanoTime() + LONGEST_WAIT.toNanos();
    Instant now = clock.now();
    while (System.nanoTime() - giveUpAt < 0
        && deliveries.anyWaiting(service, ACCOUNT_CHANGES, now)) {
      LockSupport.parkNanos(POLL_INTERVAL.toNanos());
    }
  }

  public EventBacklog backlog() {
    return deliveries.backlog(service);
  }

  public Page<ParkedEvent> parked(PageRequest page) {
    return Page.of(
        deliveries.parked(service, page),
        page.limit(),
        last -> Cursor.of(Long.parseLong(last.id())));
  }

  /** Resets a parked event's attempts so that it is delivered again; false if it is not parked. */
  public boolean replay(String id) {
    return deliveries.unpark(service, id);
  }
}
