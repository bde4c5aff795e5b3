package org.quoridor.game.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.quoridor.contracts.Pace;
import org.quoridor.engine.Position;
import org.quoridor.game.GameError;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.DailyHelpRules;
import org.quoridor.game.domain.Decision;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.PlayTime;
import org.quoridor.game.store.GameRepository;
import org.quoridor.game.store.ParticipantRepository;
import org.quoridor.platform.api.ApiException;

/**
 * Keeps the engine from a player: wholly while their live rated or tournament game lasts, and in
 * such a daily game for the positions near its own. The built-in bots are the engine too.
 */
@Singleton
public class EngineHelpGuard {
  private final ParticipantRepository participants;
  private final GameUpdater updater;
  private final PlayClock clock;
  private final GameRepository games;

  EngineHelpGuard(
      ParticipantRepository participants,
      GameUpdater updater,
      PlayClock clock,
      GameRepository games) {
    this.participants = participants;
    this.updater = updater;
    this.clock = clock;
    this.games = games;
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
      checkPositions(player, List.of(game.play().position()));
    }
  }

  /** Call before the engine gives the player its view of these positions. */
  public void checkPositions(UUID player, List<Position> asked) {
    if (dailyGamesOf(List.of(player)).anyMatch(daily -> isNear(asked.stream(), daily))) {
      throw nearDailyGame(
          "This position is near that of a daily game of yours, so the engine gives no help with"
              + " it.");
    }
  }

  /** Tells the positions of which the engine may give the player its view. */
  public Predicate<Position> positionsOpenTo(UUID player) {
    List<Position> images =
        dailyGamesOf(List.of(player))
            .flatMap(daily -> DailyHelpRules.protectedBy(daily).stream())
            .toList();
    return position -> images.stream().noneMatch(image -> DailyHelpRules.isNear(position, image));
  }

  private Stream<GameState> dailyGamesOf(List<UUID> players) {
    return games.atLeast(participants.competitiveDailyGamesOf(players)).stream();
  }

  private static boolean isNear(Stream<Position> asked, GameState daily) {
    List<Position> images = DailyHelpRules.protectedBy(daily);
    return asked.anyMatch(
        position -> images.stream().anyMatch(image -> DailyHelpRules.isNear(position, image)));
  }

  private static ApiException nearDailyGame(String detail) {
    return GameError.ENGINE_HELP_REFUSED.because(detail).with("rule", "daily");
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
    if (!game.isPublic()) {
      List<GameState> dailies =
          dailyGamesOf(game.players())
              .filter(daily -> !daily.origin().createdAt().isAfter(endedAt))
              .toList();
      List<Position> positions = dailies.isEmpty() ? List.of() : game.play().positions();
      if (dailies.stream().anyMatch(daily -> isNear(positions.stream(), daily))) {
        throw nearDailyGame(
            "This game has a position near that of a daily game of one of its players, and can be"
                + " reviewed once that game has moved on.");
      }
    }
  }

  /** Aborts the live games against bots in which these new games' players can no longer move. */
  public void afterStart(List<GameState> games) {
    List<UUID> barred =
        games.stream()
            .filter(game -> game.policy().competitive() && game.pace() == Pace.LIVE)
            .flatMap(game -> game.players().stream())
            .toList();
    if (barred.isEmpty()) {
      return;
    }
    PlayTime now = clock.estimate();
    for (UUID id : participants.liveGamesAgainstBots(barred)) {
      updater.updateInTransaction(
          id, now, game -> game.play().over() ? Decision.UNCHANGED : EndingRules.cancel(game, now));
    }
  }
}
