package org.quoridor.game.analysis;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.bot.Verdict;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.engine.puzzle.EndgameProofs;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.store.GameRepository;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/**
 * Processes reviews one move at a time, in the order of {@link ReviewQueue}. It has its own thread,
 * and limits searches by position count rather than time, so stored results do not depend on load.
 */
@Singleton
class ReviewWorker {
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final Thinker thinker = new Thinker();
  private final ReviewRepository reviews;
  private final GameRepository games;

  ReviewWorker(ReviewRepository reviews, GameRepository games) {
    this.reviews = reviews;
    this.games = games;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.start(
        "reviews",
        LoopTiming.every(Duration.ofSeconds(1)),
        Loop.of(() -> reviews.claim().ifPresent(this::review)),
        trigger);
  }

  void wake() {
    trigger.fire();
  }

  private void review(ReviewQueue.Pending job) {
    int done = job.movesDone();
    // An import may have been deleted since.
    for (GameState game : games.ended(List.of(job.game()))) {
      List<Integer> plies = Review.pliesOf(game.play());
      reviews.append(
          job.game(), done, judge(game.play(), plies.get(done)), done + 1 == plies.size());
    }
    wake();
  }

  private Review.ReviewedMove judge(Game game, int ply) {
    Position before = game.positionBefore(ply);
    Ply played = game.plies().get(ply);
    Verdict verdict =
        EndgameProofs.correct(
            before, played.move(), thinker.judge(before, played.move(), () -> false), () -> false);
    return new Review.ReviewedMove(
        ply + 1,
        played.seat(),
        played.move().toString(),
        verdict.playedScore(),
        verdict.best().toString(),
        verdict.bestScore(),
        AnalysisResource.distances(before.play(played.move()).orElseThrow()),
        WireFormat.of(verdict.label()),
        verdict.label().isMistake()
            ? ExplanationView.of(before, verdict.playedLine(), verdict.bestLine())
            : null);
  }
}
