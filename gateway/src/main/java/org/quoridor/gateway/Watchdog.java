package org.quoridor.gateway;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** The deadlines of one event loop's connections, which that loop checks a few times a second. */
final class Watchdog {
  static final Duration CHECK_EVERY = Duration.ofMillis(250);

  private final Set<Watch> watches = new LinkedHashSet<>();
  private final LongSupplier nanoTime;
  private long checkedAt;

  Watchdog(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** An action that runs once, when it is due, unless it is cancelled first. */
  final class Watch {
    private final BooleanSupplier due;
    private final Runnable action;

    private Watch(BooleanSupplier due, Runnable action) {
      this.due = due;
      this.action = action;
    }

    void cancel() {
      watches.remove(this);
    }
  }

  Watch when(BooleanSupplier due, Runnable action) {
    Watch watch = new Watch(due, action);
    watches.add(watch);
    return watch;
  }

  Watch after(Duration delay, Runnable action) {
    return whenUnchanged(() -> 0, delay, action);
  }

  /** Acts once a count, such as of bytes sent, has stayed the same for so long. */
  Watch whenUnchanged(LongSupplier count, Duration limit, Runnable action) {
    return when(
        new BooleanSupplier() {
          private long last = count.getAsLong();
          private long since = nanoTime.getAsLong();

          @Override
          public boolean getAsBoolean() {
            if (count.getAsLong() != last) {
              last = count.getAsLong();
              since = checkedAt;
            }
            return checkedAt - since >= limit.toNanos();
          }
        },
        action);
  }

  void check() {
    checkedAt = nanoTime.getAsLong();
    List<Watch> due = watches.stream().filter(watch -> watch.due.getAsBoolean()).toList();
    for (Watch watch : due) {
      // An earlier action may have cancelled it.
      if (watches.remove(watch)) {
        watch.action.run();
      }
    }
  }
}
