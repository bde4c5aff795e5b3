package org.quoridor.rating.ledger;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.db.Sql;
import org.quoridor.rating.glicko.RatingRules;
import org.quoridor.rating.leaderboard.RatingRepository;

/** Rates each rated game once, for both players together. */
@Singleton
class RatingEventHandler {
  /** Reaching a goal takes at least 14 plies, so a game shorter than this was thrown. */
  private static final int SHORT_GAME_PLIES = 10;

  private static final int SHORT_GAMES_ALLOWED = 3;
  private static final Duration SHORT_GAME_WINDOW = Duration.ofDays(1);

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final LedgerCalculator calculator;
  private final LedgerWriter writer;
  private final RefundService refunds;
  private final Counter rated;

  RatingEventHandler(
      RatingRepository ratings,
      LedgerRepository ledger,
      LedgerWriter writer,
      RefundService refunds,
      RatingRules rules,
      Sql sql,
      MeterRegistry metrics) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.writer = writer;
    this.refunds = refunds;
    calculator = LedgerCalculator.ofStored(rules, sql);
    rated = metrics.counter("quoridor.games.rated");
  }

  void on(@Observes GameEnded game) {
    Integer winner = game.winner();
    if (!game.rated() || winner == null || !game.setup().equals(SetupKey.STANDARD)) {
      return;
    }
    LedgerEntity line =
        LedgerEntity.of(
            game.gameId(),
            game.players().get(winner),
            game.players().get(1 - winner),
            game.plies(),
            game.endedAt());
    ratings.lockRatings();
    if (ledger.game(line.gameId).isPresent()
        || refunds.voidedInAdvance(line.gameId, line.winnerId, line.at)) {
      return;
    }
    line.winnerMovedFirst = winner == 0;
    line.flagged = line.plies < SHORT_GAME_PLIES && shortGamesBefore(line) >= SHORT_GAMES_ALLOWED;
    writer.add(line, before -> calculator.game(before, line));
    rated.increment();
  }

  // Games can be handled out of order, so the window extends both before and after this game.
  private long shortGamesBefore(LedgerEntity game) {
    return ledger.count(
        "((winnerId = ?1 and loserId = ?2) or (winnerId = ?2 and loserId = ?1))"
            + " and not refund and plies < ?3 and at > ?4 and at < ?5",
        game.winnerId,
        game.loserId,
        SHORT_GAME_PLIES,
        game.at.minus(SHORT_GAME_WINDOW),
        game.at.plus(SHORT_GAME_WINDOW));
  }
}
