package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.db.ServerClock;

/** Keeps players who leave their games unplayed out of the queue, for longer each time. */
@Singleton
class CooldownService {

  /** The cooldown by number of desertions in a day. The first is free: any connection can fail. */
  private static final List<Integer> MINUTES = List.of(0, 1, 5, 15, 30, 60);

  private final ServerClock clock;
  private final DesertionRepository desertions;

  CooldownService(ServerClock clock, DesertionRepository desertions) {
    this.clock = clock;
    this.desertions = desertions;
  }

  /** Records a desertion, idempotently, and returns whether the player is now in a cooldown. */
  boolean record(UUID player, UUID game, Instant at) {
    desertions.add(player, game, at);
    return remaining(player).isPresent();
  }

  void check(UUID player) {
    Optional<Duration> wait = remaining(player);
    if (wait.isPresent()) {
      throw MatchmakingError.QUEUE_COOLDOWN
          .because(
              "You aborted, abandoned or did not show for several games today: wait %d s."
                  .formatted(wait.get().plusMillis(999).toSeconds()))
          .retryAfter(wait.get());
    }
  }

  private Optional<Duration> remaining(UUID player) {
    return remaining(desertions.timesOf(player), clock.now());
  }

  /** Takes the times of a day's desertions, the latest first. */
  static Optional<Duration> remaining(List<Instant> times, Instant now) {
    return times.stream()
        .findFirst()
        .map(
            last ->
                last.plus(
                    Duration.ofMinutes(MINUTES.get(Math.min(times.size(), MINUTES.size()) - 1))))
        .filter(now::isBefore)
        .map(until -> Duration.between(now, until));
  }
}
