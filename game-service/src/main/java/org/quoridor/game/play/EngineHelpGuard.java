package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.game.GameError;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.ParticipantRepository;

/**
 * Keeps the engine from a player while their rated or tournament game lasts. The built-in bots are
 * the engine too.
 */
@Singleton
public class EngineHelpGuard {
  private final ParticipantRepository participants;
  private final GameUpdater updater;
  private final PlayClock clock;

  EngineHelpGuard(ParticipantRepository participants, GameUpdater updater, PlayClock clock) {
    this.participants = participants;
    this.updater = updater;
    this.clock = clock;
  }

  public void check(UUID player) {
    if (participants.inRatedOrTournamentGameSince(player).isPresent()) {
      throw GameError.ENGINE_HELP_REFUSED.error();
    }
  }

  /** Call before the player starts this game, or moves in it. */
  public void check(UUID player, GameState game) {
    if (game.againstBotsAlone() && game.players().contains(player)) {
      check(player);
    }
  }

  /**
   * A game that a player imported or finished during their rated game could be a copy of it. A
   * review needs no token, so this is refused whoever asks.
   */
  public void checkReviewOf(GameState game) {
    Instant endedAt = Objects.requireNonNull(game.postGame().endedAt());
    if (!game.isPublic()
        && game.players().stream()
            .flatMap(player -> participants.inRatedOrTournamentGameSince(player).stream())
            .anyMatch(since -> !since.isAfter(endedAt))) {
      throw GameError.ENGINE_HELP_REFUSED.because(
          "This game ended during a rated game of one of its players, and can be reviewed once that"
              + " is over.");
    }
  }

  /** Aborts the timed games against bots in which these new games' players can no longer move. */
  public void afterStart(List<GameState> games) {
    List<UUID> barred =
        games.stream()
            .filter(game -> game.policy().competitive())
            .flatMap(game -> game.players().stream())
            .toList();
    if (barred.isEmpty()) {
      return;
    }
    PlayTime now = clock.estimate();
    for (UUID id : participants.timedGamesAgainstBots(barred)) {
      updater.updateInTransaction(
          id, now, game -> game.play().over() ? Decision.UNCHANGED : EndingRules.cancel(game, now));
    }
  }
}
