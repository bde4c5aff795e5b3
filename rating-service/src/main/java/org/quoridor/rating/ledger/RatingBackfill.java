package org.quoridor.rating.ledger;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.quoridor.contracts.Event;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.SlowerWhenIdle;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Sends game-service the ratings and rating changes from before it stored them, newest games first.
 * It sends bulk events, at a pace that leaves room for live ones.
 */
@Singleton
class RatingBackfill {
  private static final int PLAYERS_PER_STEP = 500;
  private static final int GAMES_PER_STEP = 1000;
  private static final int GAMES_PER_EVENT = 10;

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final Outbox outbox;
  private final Sql sql;
  private final Activity activity;

  RatingBackfill(
      RatingRepository ratings,
      LedgerRepository ledger,
      Outbox outbox,
      Sql sql,
      Activity activity) {
    this.activity = activity;
    this.ratings = ratings;
    this.ledger = ledger;
    this.outbox = outbox;
    this.sql = sql;
  }

  private record Progress(UUID afterPlayer, long belowLine) {}

  @Scheduled(
      identity = "rating-backfill",
      every = "1s",
      concurrentExecution = SKIP,
      skipExecutionIf = SlowerWhenIdle.class)
  @Transactional
  void step() {
    sql.first(
            "select * from rating_backfill for update skip locked",
            row -> new Progress(Sql.id(row, "after_player"), row.getLong("below_line")))
        .ifPresent(this::sendNext);
  }

  private void sendNext(Progress progress) {
    activity.keepBusy();
    List<Event.RatingChanged> players =
        ratings.eventsAfter(progress.afterPlayer(), PLAYERS_PER_STEP);
    List<LedgerEntity> games =
        ledger
            .find("id < ?1 and not refund order by id desc", progress.belowLine())
            .range(0, GAMES_PER_STEP - 1)
            .list();
    if (players.isEmpty() && games.isEmpty()) {
      sql.run("delete from rating_backfill");
      return;
    }
    List<Event.GameRated> rated = games.stream().map(LedgerEntity::toEvent).toList();
    outbox.publishBulk(players);
    outbox.publishBulk(
        IntStream.iterate(0, from -> from < rated.size(), from -> from + GAMES_PER_EVENT)
            .mapToObj(
                from ->
                    new Event.PastGamesRated(
                        rated.subList(from, Math.min(rated.size(), from + GAMES_PER_EVENT))))
            .toList());
    sql.run(
        "update rating_backfill set after_player = ?, below_line = ?",
        players.isEmpty() ? progress.afterPlayer() : players.get(players.size() - 1).playerId(),
        games.isEmpty() ? 0 : games.get(games.size() - 1).id);
  }
}
