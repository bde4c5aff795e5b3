package org.quoridor.game.play;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.EventBatch;
import org.quoridor.game.clock.PlayClock;
import org.quoridor.game.domain.EndingRules;
import org.quoridor.game.store.KnownRatingRepository;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.replicas.ReplicaChannel;

/**
 * Stores in each rated game what it did to its players' ratings, and that a ban has voided it or an
 * unban restored it.
 */
@Singleton
class RatingRecorder {

  private final GameUpdater updater;
  private final PlayClock clock;
  private final KnownRatingRepository ratings;
  private final ReplicaChannel replicas;
  private final Transactions transactions;

  RatingRecorder(
      GameUpdater updater,
      PlayClock clock,
      KnownRatingRepository ratings,
      ReplicaChannel replicas,
      Transactions transactions) {
    this.updater = updater;
    this.clock = clock;
    this.ratings = ratings;
    this.replicas = replicas;
    this.transactions = transactions;
  }

  void on(@Observes EventBatch batch) {
    Map<UUID, List<Event.GameRated.Change>> changes = new HashMap<>();
    batch.of(Event.GameRated.class).stream()
        .filter(event -> !event.refund())
        .forEach(event -> changes.put(event.gameId(), event.changes()));
    updater.updateEnded(
        changes.keySet(),
        clock.estimate(),
        game -> EndingRules.rated(game, Objects.requireNonNull(changes.get(game.id()))));
  }

  void on(@Observes Event.VoidChange event) {
    updater.updateInTransaction(
        event.gameId(), clock.estimate(), game -> EndingRules.adopt(game, event.state()));
  }

  void on(@Observes Event.PastGamesRated event) {
    ratings.fillIn(event.games());
    transactions.afterCommit(replicas::reportGap);
  }
}
