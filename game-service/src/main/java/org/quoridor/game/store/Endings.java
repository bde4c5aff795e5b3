package org.quoridor.game.store;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.events.Event.GameEnded;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.events.Traces;
import org.quoridor.engine.game.Departure;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Reason;

/** Tells the other services of an ending, in the transaction that stores it. */
@Singleton
class Endings {
  private static final Set<Reason> DESERTIONS =
      Set.of(Reason.NO_SHOW, Reason.CANCELLED, Reason.ABANDONMENT);

  private final Outbox outbox;
  private final Transactions transactions;
  private final MeterRegistry metrics;

  Endings(Outbox outbox, Transactions transactions, MeterRegistry metrics) {
    this.outbox = outbox;
    this.transactions = transactions;
    this.metrics = metrics;
    Stream.of(Reason.values()).forEach(this::counter);
  }

  /** Whether the game's ending makes an event, and so needs a transaction. */
  static boolean publishes(StoredGame game) {
    return game.origin().kind() == Kind.QUEUE;
  }

  void announce(StoredGame game) {
    Ending ending = Objects.requireNonNull(game.play().ending());
    transactions.afterCommit(counter(ending.reason())::increment);
    if (!publishes(game)) {
      return;
    }
    GameEnded event =
        new GameEnded(
            game.id(),
            Setups.key(game.play().position().setup()),
            game.origin().rated(),
            game.players(),
            ending.winner(),
            Words.of(ending.reason()),
            game.ply(),
            deserters(game, ending),
            Objects.requireNonNull(game.aftermath().endedAt()));
    Traces.resume(game.origin().trace(), "end game", () -> outbox.publish(event));
  }

  private static List<UUID> deserters(StoredGame game, Ending ending) {
    return Stream.concat(
            game.play().departures().stream()
                .filter(departure -> DESERTIONS.contains(departure.reason()))
                .map(Departure::seat),
            Stream.ofNullable(ending.culprit())
                .filter(seat -> DESERTIONS.contains(ending.reason())))
        .distinct()
        .map(game.players()::get)
        .toList();
  }

  private Counter counter(Reason reason) {
    return metrics.counter("quoridor.games.ended", "reason", Words.of(reason));
  }
}
