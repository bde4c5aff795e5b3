package org.quoridor.rating.ledger;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quoridor.contracts.Event;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;
import org.quoridor.rating.leaderboard.RatingRepository;

/**
 * Sends game-service the ratings and rating changes from before it stored them, newest games first.
 * It sends bulk events, at a pace that leaves room for live ones.
 */
@Singleton
class RatingBackfill implements Loop {
  private static final int PLAYERS_PER_STEP = 500;
  private static final int GAMES_PER_STEP = 1000;
  private static final int GAMES_PER_EVENT = 10;

  private final RatingRepository ratings;
  private final LedgerRepository ledger;
  private final Outbox outbox;
  private final BackfillRepository backfills;

  RatingBackfill(
      RatingRepository ratings,
      LedgerRepository ledger,
      Outbox outbox,
      BackfillRepository backfills) {
    this.ratings = ratings;
    this.ledger = ledger;
    this.outbox = outbox;
    this.backfills = backfills;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start("rating-backfill", LoopTiming.every(Duration.ofSeconds(1)), this);
  }

  @Override
  @Transactional
  public Due round() {
    Optional<BackfillRepository.Progress> progress = backfills.tryLockProgress();
    progress.ifPresent(this::sendNext);
    return Due.soonIf(progress.isPresent());
  }

  private void sendNext(BackfillRepository.Progress progress) {
    List<Event.RatingChanged> players =
        ratings.eventsAfter(progress.afterPlayer(), PLAYERS_PER_STEP);
    List<LedgerEntity> games = ledger.gamesBelow(progress.belowLine(), GAMES_PER_STEP);
    if (players.isEmpty() && games.isEmpty()) {
      backfills.finishRatings();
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
    backfills.saveProgress(
        players.isEmpty() ? progress.afterPlayer() : players.get(players.size() - 1).playerId(),
        games.isEmpty() ? 0 : games.get(games.size() - 1).id);
  }
}
