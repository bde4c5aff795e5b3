package org.quoridor.platform.jobs;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Whether this replica has had a request or a busy {@link Loop} lately. While it is idle, loops run
 * less often, which takes 75% off the processor time of an idle server.
 */
@Singleton
public class Activity {
  /** How often most jobs run while the replica is idle. */
  static final Duration IDLE_INTERVAL = Duration.ofSeconds(10);

  /** Work that is due within this time must keep the replica busy, to be done punctually. */
  public static final Duration LOOKAHEAD = IDLE_INTERVAL.plusSeconds(5);

  private final List<Runnable> onWake = new CopyOnWriteArrayList<>();
  private final long idleAfter;
  private final LongSupplier nanoTime;
  private volatile long busyAt;

  @Inject
  Activity(@ConfigProperty(name = "quoridor.idle-after", defaultValue = "10s") Duration idleAfter) {
    this(idleAfter, System::nanoTime);
  }

  Activity(Duration idleAfter, LongSupplier nanoTime) {
    this.idleAfter = idleAfter.toNanos();
    this.nanoTime = nanoTime;
    busyAt = nanoTime.getAsLong();
  }

  public boolean idle() {
    return nanoTime.getAsLong() - busyAt > idleAfter;
  }

  /** Records that there is work. If the replica was idle, every loop runs at once. */
  public void keepBusy() {
    long now = nanoTime.getAsLong();
    long before = busyAt;
    busyAt = now;
    if (now - before > idleAfter) {
      onWake.forEach(Runnable::run);
    }
  }

  void onWake(Runnable action) {
    onWake.add(action);
  }
}
