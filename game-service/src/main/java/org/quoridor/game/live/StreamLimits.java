package org.quoridor.game.live;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.limits.RateLimiter;

/** Counts the streams that are open on this replica, by address and by player. */
@Singleton
public class StreamLimits {
  static final int PER_ADDRESS = 1000;

  /** One for each game that a player may have open, and some to spare. */
  static final int PER_PLAYER = 60;

  private final Map<Object, Integer> counts = new HashMap<>();
  private final RateLimiter limiter;
  private int open;

  StreamLimits(RateLimiter limiter) {
    this.limiter = limiter;
  }

  public synchronized int open() {
    return open;
  }

  /** One stream's place in the counts. */
  final class Place {
    private final String address;
    private Object player = this;
    private boolean released;

    private Place(String address) {
      this.address = address;
    }

    /** Counts the stream against a player as well, in place of any earlier one. */
    void claimFor(UUID id) {
      synchronized (StreamLimits.this) {
        if (!released && !id.equals(player)) {
          take(id, PER_PLAYER, "You have");
          give(player);
          player = id;
        }
      }
    }

    void release() {
      synchronized (StreamLimits.this) {
        if (!released) {
          released = true;
          open--;
          give(address);
          give(player);
        }
      }
    }
  }

  synchronized Place reserve(String address) {
    take(address, PER_ADDRESS, "This address has");
    open++;
    return new Place(address);
  }

  private void take(Object key, int limit, String who) {
    if (limiter.enabled() && counts.getOrDefault(key, 0) >= limit) {
      throw ErrorCode.TOO_MANY_STREAMS
          .because(who + " " + limit + " streams open: close one first.")
          .retryAfter(Duration.ofSeconds(10));
    }
    counts.merge(key, 1, Integer::sum);
  }

  private void give(Object key) {
    counts.computeIfPresent(key, (unused, count) -> count == 1 ? null : Integer.valueOf(count - 1));
  }
}
