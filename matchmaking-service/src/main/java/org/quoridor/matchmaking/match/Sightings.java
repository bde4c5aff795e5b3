package org.quoridor.matchmaking.match;

import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.presence.Presence;

/**
 * When players last had a stream or a poll open. It is in memory, so after a restart nobody has
 * been seen yet.
 */
@Singleton
public class Sightings {
  /** An open stream is reported every 4 s. */
  private static final Duration PRESENT_FOR = Duration.ofSeconds(15);

  private final Presence presence;
  private final ServerClock clock;

  Sightings(Presence presence, ServerClock clock) {
    this.presence = presence;
    this.clock = clock;
  }

  void on(@Observes @Priority(1) Event.PlayersPresent event) {
    event.players().forEach(player -> presence.see(player, event.at()));
  }

  public void see(UUID player) {
    presence.see(player, clock.now());
  }

  /** Whoever was last seen before this time has left. */
  public Instant presentSince() {
    return clock.now().minus(PRESENT_FOR);
  }

  public boolean isPresent(UUID player) {
    return seenSince(player, presentSince());
  }

  public boolean seenSince(UUID player, Instant time) {
    return !presence.of(player).seenAt().isBefore(time);
  }

  /**
   * When the player's grace period began: when they were last seen, or when this replica started if
   * that is later.
   */
  public Instant silentSince(UUID player) {
    Instant seenAt = presence.of(player).seenAt();
    return seenAt.isAfter(presence.since()) ? seenAt : presence.since();
  }
}
