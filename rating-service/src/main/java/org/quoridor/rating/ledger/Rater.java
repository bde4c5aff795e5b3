package org.quoridor.rating.ledger;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.quoridor.common.api.SetupKey;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.GameEnded;
import org.quoridor.common.events.Event.GameVoided;
import org.quoridor.rating.leaderboard.Ratings;
import org.quoridor.rating.ledger.LedgerEntity.Pair;

/** Rates each rated game once, for both players together. */
@Singleton
class Rater {
  /** Nobody reaches a goal in under 14 plies, so a game shorter than this was given away. */
  private static final int SHORT_GAME_PLIES = 10;

  private static final int SHORT_GAMES_ALLOWED = 3;
  private static final Duration SHORT_GAME_WINDOW = Duration.ofDays(1);

  private final Ratings ratings;
  private final Ledger ledger;
  private final Scoring scoring;
  private final Sql sql;
  private final ServerClock clock;
  private final Counter rated;

  Rater(
      Ratings ratings,
      Ledger ledger,
      Scoring scoring,
      Sql sql,
      ServerClock clock,
      MeterRegistry metrics) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.scoring = scoring;
    this.sql = sql;
    this.clock = clock;
    this.rated = metrics.counter("quoridor.games.rated");
  }

  void on(@Observes GameEnded game) {
    Integer winner = game.winner();
    if (!game.rated() || winner == null || !game.setup().equals(SetupKey.STANDARD)) {
      return;
    }
    ratings.lockAll();
    if (ledger.game(game.gameId()).isPresent()
        || sql.exists("select from voided_games where game_id = ?", game.gameId())) {
      return;
    }
    LedgerEntity line =
        line(game.gameId(), game.players().get(winner), game.players().get(1 - winner));
    line.plies = game.plies();
    line.at = game.endedAt();
    line.flagged = line.plies < SHORT_GAME_PLIES && shortGamesBefore(line) >= SHORT_GAMES_ALLOWED;
    apply(line, before -> scoring.game(before, line));
    rated.increment();
  }

  void on(@Observes GameVoided voided) {
    ratings.lockAll();
    if (sql.run("insert into voided_games values (?) on conflict do nothing", voided.gameId())
        == 0) {
      return;
    }
    ledger
        .game(voided.gameId())
        .ifPresent(
            game -> {
              LedgerEntity line = line(game.gameId, game.winnerId, game.loserId);
              line.refund = true;
              line.plies = game.plies;
              line.at = clock.now();
              apply(line, before -> scoring.refund(before, game));
            });
  }

  // Games can be handled out of order, so the day reaches both ways.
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

  private static LedgerEntity line(UUID gameId, UUID winner, UUID loser) {
    LedgerEntity line = new LedgerEntity();
    line.gameId = gameId;
    line.winnerId = winner;
    line.loserId = loser;
    return line;
  }

  private void apply(LedgerEntity line, UnaryOperator<Pair> change) {
    Pair before = new Pair(ratings.form(line.winnerId), ratings.form(line.loserId));
    Pair after = change.apply(before);
    line.note(before, after);
    ledger.persist(line);
    ratings.save(line.winnerId, after.winner());
    ratings.save(line.loserId, after.loser());
  }
}
