package org.quoridor.game.hub;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.quoridor.game.GameError;
import org.quoridor.platform.api.RateLimiter;

/**
 * Counts the streams that are open on this replica, and their subscriptions, by address and by
 * player.
 */
@Singleton
public class StreamLimits {
  static final int PER_ADDRESS = 1000;

  /** One for each game that a player may have open, and some to spare. */
  public static final int PER_PLAYER = 60;

  /** A player's own stream and each game that it follows are a subscription each. */
  public static final int SUBSCRIPTIONS_PER_STREAM = 64;

  private static final int SUBSCRIPTIONS_PER_ADDRESS = 3 * PER_ADDRESS;

  private final Map<Object, Integer> counts = new HashMap<>();
  private final RateLimiter limiter;
  private int open;

  StreamLimits(RateLimiter limiter) {
    this.limiter = limiter;
  }

  public synchronized int open() {
    return open;
  }

  private record SubscriptionsOf(Object owner) {}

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
          increment(id, PER_PLAYER, "You have %d streams");
          decrement(player);
          player = id;
        }
      }
    }

    void addSubscription() {
      synchronized (StreamLimits.this) {
        check(
            new SubscriptionsOf(this),
            SUBSCRIPTIONS_PER_STREAM,
            "This socket has %d subscriptions");
        increment(
            new SubscriptionsOf(address),
            SUBSCRIPTIONS_PER_ADDRESS,
            "This address has %d subscriptions");
        counts.merge(new SubscriptionsOf(this), 1, Integer::sum);
      }
    }

    void removeSubscription() {
      synchronized (StreamLimits.this) {
        decrement(new SubscriptionsOf(this));
        decrement(new SubscriptionsOf(address));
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
    increment(address, PER_ADDRESS, "This address has %d streams");
    open++;
    return new Reservation(address);
  }

  private void increment(Object key, int limit, String what) {
    check(key, limit, what);
    counts.merge(key, 1, Integer::sum);
  }

  private void check(Object key, int limit, String what) {
    if (limiter.enabled() && counts.getOrDefault(key, 0) >= limit) {
      throw GameError.TOO_MANY_STREAMS
          .because(what.replace("%d", String.valueOf(limit)) + " open: close one first.")
          .retryAfter(Duration.ofSeconds(10));
    }
  }

  private void decrement(Object key) {
    counts.computeIfPresent(key, (unused, count) -> count == 1 ? null : Integer.valueOf(count - 1));
  }
}
