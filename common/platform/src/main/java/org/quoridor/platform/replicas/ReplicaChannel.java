package org.quoridor.platform.replicas;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.quoridor.platform.PlatformConfig;
import org.quoridor.platform.db.PostgresNotifications;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Carries news between the replicas of a service, by PostgreSQL's NOTIFY. That is best effort, so
 * each message is numbered, and an empty one serves as a heartbeat. After a gap or a silence,
 * {@link Resync} has the features read the database.
 *
 * <p>Observers of its events must return at once.
 */
@Singleton
public class ReplicaChannel {
  private static final LoopTiming TIMING = LoopTiming.every(Duration.ofMillis(250));

  /** A lone replica sends heartbeats only in case another has missed its first. */
  private static final long HEARTBEAT_WHEN_ALONE = Duration.ofSeconds(2).toNanos();

  private static final long RESYNC_EVERY = Duration.ofSeconds(1).toNanos();

  /** A commit whose outcome is unknown can take effect a moment after the database is back. */
  private static final int RESYNCS_AFTER_GAP = 3;

  /** A notification holds 8,000 bytes, and an item is under 500. */
  private static final int FULL_AT_BYTES = 7400;

  private final UUID id = UUID.randomUUID();
  private final Peers peers = new Peers(System.nanoTime());
  private final Queue<String> unsent = new ConcurrentLinkedQueue<>();
  private final AtomicBoolean skipped = new AtomicBoolean();
  private final AtomicInteger resyncsDue = new AtomicInteger();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();

  private final PostgresNotifications notifications;
  private final jakarta.enterprise.event.Event<Object> observers;

  private long number;
  private long sentAt = System.nanoTime() - HEARTBEAT_WHEN_ALONE;
  private long resyncedAt = System.nanoTime() - RESYNC_EVERY;

  ReplicaChannel(
      PostgresNotifications notifications, jakarta.enterprise.event.Event<Object> observers) {

    this.notifications = notifications;
    this.observers = observers;
  }

  /**
   * Another replica's items, in the order sent.
   *
   * @param afterGap the sender is new here, or earlier items of its were missed
   */
  public record News(UUID sender, List<String> items, boolean afterGap) {
    /** The items that start with the prefix, without it. */
    public Stream<String> withPrefix(String prefix) {
      return items.stream()
          .filter(item -> item.startsWith(prefix))
          .map(item -> item.substring(prefix.length()));
    }
  }

  /** Another replica has stopped. */
  public record ReplicaLost(UUID replica) {}

  /** Changes may have been stored that this replica was not told of. */
  public record Resync() {}

  void start(@Observes StartupEvent event, BackgroundJobs jobs, PlatformConfig config) {
    String channel = "quoridor_replicas_" + config.service();
    notifications.listen(channel, payloads -> payloads.forEach(this::receive));
    Consumer<String> sender = notifications.sender(channel);
    jobs.start("replica-channel", TIMING, () -> round(sender), trigger);
  }

  /** This process's id among the replicas. */
  public UUID id() {
    return id;
  }

  /** Whether no other replica is known. One that starts says so before it serves. */
  public boolean alone() {
    return peers.isEmpty();
  }

  /** Whether another replica's latest news may be missing. */
  public boolean anySilent() {
    return peers.anySilent(System.nanoTime());
  }

  /** Sends an item soon, if there is another replica. It is ASCII, and has no space. */
  public void send(Supplier<String> item) {
    if (alone()) {
      skipped.set(true);
    } else {
      unsent.add(item.get());
      trigger.fire();
    }
  }

  /**
   * Has every replica resync. Call it when a change may have been stored without being announced.
   */
  public void reportGap() {
    skipped.set(true);
    resyncsDue.set(RESYNCS_AFTER_GAP);
    trigger.fire();
  }

  private void receive(String payload) {
    List<String> words = List.of(payload.split(" "));
    UUID sender = UUID.fromString(words.get(0));
    if (sender.equals(id)) {
      peers.heardSelf(System.nanoTime());
      return;
    }
    boolean afterGap = !peers.heard(sender, Long.parseLong(words.get(1)), System.nanoTime());
    if (afterGap) {
      resyncsDue.set(RESYNCS_AFTER_GAP);
      trigger.fire();
    }
    if (afterGap || words.size() > 2) {
      observers.fire(new News(sender, words.subList(2, words.size()), afterGap));
    }
  }

  private Loop.Due round(Consumer<String> sender) {
    long now = System.nanoTime();
    if (!alone() || resyncsDue.get() > 0 || now - sentAt >= HEARTBEAT_WHEN_ALONE) {
      sendUnsent(sender);
      sentAt = now;
    }
    for (UUID lost : peers.removeLost()) {
      resyncsDue.set(RESYNCS_AFTER_GAP);
      observers.fire(new ReplicaLost(lost));
    }
    if (now - resyncedAt >= RESYNC_EVERY
        && (resyncsDue.getAndUpdate(due -> Math.max(0, due - 1)) > 0 || anySilent())) {
      resyncedAt = now;
      observers.fire(new Resync());
    }
    return Loop.Due.soonIf(!alone() || resyncsDue.get() > 0);
  }

  /** A number that is skipped, or whose message fails, shows the others a gap. */
  private void sendUnsent(Consumer<String> sender) {
    do {
      number += skipped.getAndSet(false) ? 2 : 1;
      StringBuilder payload = new StringBuilder().append(id).append(' ').append(number);
      while (payload.length() < FULL_AT_BYTES && !unsent.isEmpty()) {
        payload.append(' ').append(unsent.remove());
      }
      try {
        sender.accept(payload.toString());
      } catch (RuntimeException e) {
        unsent.clear();
        skipped.set(true);
        throw e;
      }
    } while (!unsent.isEmpty());
  }
}
