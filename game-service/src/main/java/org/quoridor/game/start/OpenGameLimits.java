package org.quoridor.game.start;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.contracts.Pace;
import org.quoridor.game.GameError;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.api.RateLimiter;

/** How many games a player may have open. Daily games are counted apart from the others. */
@Singleton
class OpenGameLimits {
  static final int MAX_DAILY = 100;

  /** Enough for a teacher to play a whole class at once. */
  static final int MAX_OTHERS = 50;

  private final ParticipantRepository participants;
  private final RateLimiter limiter;

  OpenGameLimits(ParticipantRepository participants, RateLimiter limiter) {
    this.participants = participants;
    this.limiter = limiter;
  }

  int dailyGamesLeft(UUID player) {
    return MAX_DAILY - participants.countOpenGames(player, true);
  }

  /** Why the player may not start another game of this pace; empty if they may. */
  Optional<String> refusal(UUID player, Pace pace) {
    boolean daily = pace == Pace.DAILY;
    boolean reached =
        daily
            ? dailyGamesLeft(player) <= 0
            : limiter.enabled() && participants.countOpenGames(player, false) >= MAX_OTHERS;
    return reached
        ? Optional.of(
            "You have %s games open: finish or abort one first."
                .formatted(daily ? MAX_DAILY + " daily" : MAX_OTHERS))
        : Optional.empty();
  }

  void check(UUID player, Pace pace) {
    refusal(player, pace)
        .ifPresent(
            why -> {
              throw GameError.TOO_MANY_GAMES.because(why).retryAfter(Duration.ofMinutes(1));
            });
  }
}
