package org.quoridor.game.hub;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.RateLimiter;

/** Counts the streams that are open on this replica, by address and by player. */
@Singleton
public class StreamLimits {
  static final int PER_ADDRESS = 1000;

  /** One for each game that a player may have open, and some to spare. */
  public static final int PER_PLAYER = 60;

  private final Map<Object, Integer> counts = new HashMap<>();
  private final RateLimiter limiter;
  private int open;

  StreamLimits(RateLimiter limiter) {
    this.limiter = limiter;
  }

  public synchronized int open() {
    return open;
  }

  /** One stream's reservation against the limits. */
  final class Reservation {
    final String address;
    private Object player = this;
    volatile boolean released;

    private Reservation(String address) {
      this.address = address;
    }

    /** Also counts the stream against this player, instead of any earlier one. */
    void claimFor(UUID id) {
      synchronized (StreamLimits.this) {
        if (!released && !id.equals(player)) {
          increment(id, PER_PLAYER, "You have");
          decrement(player);
          player = id;
        }
      }
    }

    void release() {
      synchronized (StreamLimits.this) {
        if (!released) {
          released = true;
          open--;
          decrement(address);
          decrement(player);
        }
      }
    }
  }

  synchronized Reservation reserve(String address) {
    increment(address, PER_ADDRESS, "This address has");
    open++;
    return new Reservation(address);
  }

  private void increment(Object key, int limit, String who) {
    if (limiter.enabled() && counts.getOrDefault(key, 0) >= limit) {
      throw GameError.TOO_MANY_STREAMS
          .because(who + " " + limit + " streams open: close one first.")
          .retryAfter(Duration.ofSeconds(10));
    }
    counts.merge(key, 1, Integer::sum);
  }

  private void decrement(Object key) {
    counts.computeIfPresent(key, (unused, count) -> count == 1 ? null : Integer.valueOf(count - 1));
  }
}
