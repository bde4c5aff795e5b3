package org.quoridor.platform.replicas;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The other replicas of this service, as their messages show them. Times are in nanoseconds from
 * any origin.
 *
 * <p>A replica also hears its own messages. A peer is given up only while those arrive, so an
 * outage of the database loses no peer.
 */
final class Peers {
  /** A peer that is silent for this long may have died before it could report a change. */
  private static final long SILENT_AFTER = Duration.ofSeconds(1).toNanos();

  private static final long LOST_AFTER = Duration.ofSeconds(5).toNanos();

  private final Map<UUID, Heard> peers = new ConcurrentHashMap<>();
  private long selfHeardAt;
  private long hearingSince;

  private record Heard(long number, long at) {}

  Peers(long now) {
    selfHeardAt = now;
    hearingSince = now;
  }

  /** Records a peer's message, and returns whether it directly follows the last one heard. */
  synchronized boolean heard(UUID peer, long number, long now) {
    Heard last = peers.put(peer, new Heard(number, now));
    return last != null && last.number() + 1 == number;
  }

  synchronized void heardSelf(long now) {
    if (now - selfHeardAt > 2 * SILENT_AFTER) {
      hearingSince = now;
    }
    selfHeardAt = now;
  }

  /** Forgets the peers that have stopped, and returns them. */
  synchronized List<UUID> removeLost() {
    List<UUID> lost =
        peers.entrySet().stream()
            .filter(
                peer ->
                    selfHeardAt - peer.getValue().at() > LOST_AFTER
                        && selfHeardAt - hearingSince > LOST_AFTER)
            .map(Map.Entry::getKey)
            .toList();
    lost.forEach(peers::remove);
    return lost;
  }

  boolean anySilent(long now) {
    return peers.values().stream().anyMatch(peer -> now - peer.at() > SILENT_AFTER);
  }

  boolean isEmpty() {
    return peers.isEmpty();
  }
}
