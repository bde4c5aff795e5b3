package org.quoridor.rating.ledger;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.RatingCategory;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/** Rates each rated game once, for both players together. */
@Singleton
class RatingEventHandler {
  /**
   * Reaching a goal takes at least 10 plies on either board, so a game shorter than this was
   * thrown.
   */
  private static final int SHORT_GAME_PLIES = 10;

  private static final int SHORT_GAMES_ALLOWED = 3;
  private static final Duration SHORT_GAME_WINDOW = Duration.ofDays(1);

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerCalculator calculator;
  private final LedgerWriter writer;
  private final RefundService refunds;
  private final Counter rated;
  private final LedgerLineRepository stored;

  RatingEventHandler(
      RatingRepository ratings,
      LedgerRepository ledger,
      LedgerWriter writer,
      RefundService refunds,
      RatingRules rules,
      LedgerLineRepository stored,
      MeterRegistry metrics) {
    this.stored = stored;
    this.ratings = ratings;
    this.ledger = ledger;
    this.writer = writer;
    this.refunds = refunds;
    calculator = LedgerCalculator.ofStored(rules, stored);
    rated = metrics.counter("quoridor.games.rated");
  }

  void on(@Observes EventBatch batch) {
    rate(batch.of(GameEnded.class));
  }

  /** A game that was voided before its end arrived is rated now. */
  void on(@Observes Event.GameRestored restored) {
    rate(Stream.ofNullable(restored.ending()).toList());
  }

  private void rate(List<GameEnded> games) {
    List<LedgerEntity> ended = games.stream().flatMap(game -> lineOf(game).stream()).toList();
    if (ended.isEmpty()) {
      return;
    }
    ratings.lockRatingsOf(LedgerEntity.playersOf(ended));
    List<LedgerEntity> lines = refunds.withoutVoided(ledger.onlyNew(ended));
    if (lines.isEmpty()) {
      return;
    }
    flagShortGames(lines.stream().filter(line -> line.plies < SHORT_GAME_PLIES).toList());
    writer.add(lines, calculator::game);
    rated.increment(lines.size());
  }

  private static Optional<LedgerEntity> lineOf(GameEnded game) {
    Integer winner = game.winner();
    Optional<RatingCategory> category = RatingCategory.ofPace(game.setup(), game.pace());
    if (!game.rated() || winner == null || category.isEmpty()) {
      return Optional.empty();
    }
    LedgerEntity line =
        LedgerEntity.of(
            game.gameId(),
            category.get(),
            game.players().get(winner),
            game.players().get(1 - winner),
            game.plies(),
            game.endedAt());
    line.winnerMovedFirst = winner == 0;
    return Optional.of(line);
  }

  // Games can be handled out of order, so the window extends both before and after each game.
  private void flagShortGames(List<LedgerEntity> games) {
    if (games.isEmpty()) {
      return;
    }
    List<Long> earlier = stored.shortGamesAround(games, SHORT_GAME_PLIES, SHORT_GAME_WINDOW);
    for (int i = 0; i < games.size(); i++) {
      games.get(i).flagged = earlier.get(i) >= SHORT_GAMES_ALLOWED;
    }
  }
}
