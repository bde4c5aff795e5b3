package org.quoridor.rating.ledger;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameVoided;
import org.quoridor.contracts.SetupKey;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.events.Outbox;
import org.quoridor.rating.leaderboard.RatingRepository;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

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

  private final Outbox outbox;
  private final ServerClock clock;
  private final Counter rated;

  RatingEventHandler(
      RatingRepository ratings,
      LedgerRepository ledger,
      LedgerCalculator calculator,
      Outbox outbox,
      ServerClock clock,
      MeterRegistry metrics) {
    this.outbox = outbox;
    this.ratings = ratings;
    this.ledger = ledger;
    this.calculator = calculator;

    this.clock = clock;
    this.rated = metrics.counter("quoridor.games.rated");
  }

  void on(@Observes GameEnded game) {
    Integer winner = game.winner();
    if (!game.rated() || winner == null || !game.setup().equals(SetupKey.STANDARD)) {
      return;
    }
    ratings.lockRatings();
    if (ledger.game(game.gameId()).isPresent()
        || VoidedGameEntity.findById(game.gameId()) != null) {
      return;
    }
    LedgerEntity entry =
        entry(game.gameId(), game.players().get(winner), game.players().get(1 - winner));
    entry.plies = game.plies();
    entry.at = game.endedAt();
    entry.flagged =
        entry.plies < SHORT_GAME_PLIES && shortGamesBefore(entry) >= SHORT_GAMES_ALLOWED;
    apply(entry, before -> calculator.game(before, entry));
    rated.increment();
  }

  void on(@Observes GameVoided voided) {
    ratings.lockRatings();
    if (VoidedGameEntity.findById(voided.gameId()) != null) {
      return;
    }
    VoidedGameEntity mark = new VoidedGameEntity();
    mark.gameId = voided.gameId();
    mark.persist();
    ledger
        .game(voided.gameId())
        .ifPresent(
            game -> {
              LedgerEntity entry = entry(game.gameId, game.winnerId, game.loserId);
              entry.refund = true;
              entry.plies = game.plies;
              entry.at = clock.now();
              apply(entry, before -> calculator.refund(before, game));
            });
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

  private static LedgerEntity entry(UUID gameId, UUID winner, UUID loser) {
    LedgerEntity entry = new LedgerEntity();
    entry.gameId = gameId;
    entry.winnerId = winner;
    entry.loserId = loser;
    return entry;
  }

  private void apply(LedgerEntity entry, UnaryOperator<Pair> change) {
    Pair before = new Pair(ratings.recordOf(entry.winnerId), ratings.recordOf(entry.loserId));
    Pair after = change.apply(before);
    entry.setRatings(before, after);
    ledger.persist(entry);
    ratings.save(entry.winnerId, after.winner());
    ratings.save(entry.loserId, after.loser());
    outbox.publish(entry.toEvent());
  }
}
