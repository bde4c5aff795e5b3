package org.quoridor.game.analysis;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.Loops;
import org.quoridor.engine.Position;
import org.quoridor.engine.bot.Thinker;
import org.quoridor.engine.bot.Verdict;
import org.quoridor.engine.game.Game;
import org.quoridor.engine.game.Ply;
import org.quoridor.game.store.GameStore;

/**
 * Works through the reviews in turn, a move of each, so that a long one holds up no other. It has a
 * thread of its own, and searches by positions rather than by time, so what is stored for good does
 * not depend on the load.
 */
@Singleton
class Reviewer {
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Thinker thinker = new Thinker();
  private final Reviews reviews;
  private final GameStore store;

  Reviewer(Reviews reviews, GameStore store) {
    this.reviews = reviews;
    this.store = store;
  }

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(
        Duration.ofSeconds(1), "reviews", () -> reviews.claim().ifPresent(this::review), alarm);
  }

  void wake() {
    alarm.ring();
  }

  private void review(Reviews.Job job) {
    Game game = store.load(job.game()).play();
    List<Integer> plies = Review.pliesOf(game);
    int done = job.movesDone();
    reviews.append(job.game(), done, judge(game, plies.get(done)), done + 1 == plies.size());
    wake();
  }

  private Review.ReviewedMove judge(Game game, int ply) {
    Position before = game.positionBefore(ply);
    Ply played = game.plies().get(ply);
    Verdict verdict = thinker.judge(before, played.move(), () -> false);
    return new Review.ReviewedMove(
        ply + 1,
        played.seat(),
        played.move().toString(),
        verdict.playedScore(),
        verdict.best().toString(),
        verdict.bestScore(),
        AnalysisResource.distances(before.play(played.move()).orElseThrow()),
        Words.of(verdict.label()));
  }
}
