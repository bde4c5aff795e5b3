package org.quoridor.game.store;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.EventType;
import org.quoridor.contracts.Source;
import org.quoridor.engine.game.Departure;
import org.quoridor.engine.game.Ending;
import org.quoridor.engine.game.Reason;
import org.quoridor.game.domain.GameEvent;
import org.quoridor.game.domain.GameHappenings;
import org.quoridor.game.domain.GameState;
import org.quoridor.game.domain.Setups;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Statements;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.events.Traces;

/**
 * Announces what happens to games: to the other services by the outbox, and within this one by
 * {@link GameCommitted}.
 */
@Singleton
class GameEventPublisher {
  private static final Logger LOG = Logger.getLogger(GameEventPublisher.class);
  private static final Set<Reason> DESERTIONS =
      Set.of(Reason.NO_SHOW, Reason.CANCELLED, Reason.ABANDONMENT);

  private final Outbox outbox;
  private final jakarta.enterprise.event.Event<GameCommitted> observers;
  private final MeterRegistry metrics;
  private final ServerClock clock;
  private final WriteHappenings happenings;

  GameEventPublisher(
      Outbox outbox,
      jakarta.enterprise.event.Event<GameCommitted> observers,
      ServerClock clock,
      MeterRegistry metrics,
      WriteHappenings happenings) {
    this.clock = clock;
    this.outbox = outbox;
    this.observers = observers;
    this.metrics = metrics;
    Stream.of(Reason.values()).forEach(this::counter);
    this.happenings = happenings;
  }

  /** Writes the changes' events for the other services, in the changes' transaction. */
  void writeEvents(Statements transaction, List<GameWrite> writes) {
    Outbox.Batch batch = outbox.batch();
    for (GameWrite write : writes) {
      eventOf(write)
          .ifPresent(
              event ->
                  Traces.resume(
                      write.after().origin().trace(),
                      write.starts() ? "start game" : "end game",
                      () -> batch.add(event)));
      happenings.of(write).ifPresent(batch::add);
    }
    batch.write(transaction);
  }

  /** Never throws, because the change is already committed even if an observer fails. */
  void committed(GameWrite write) {
    try {
      observers.fire(new GameCommitted(write.after(), write.events()));
      eventOf(write).map(EventType::of).ifPresent(outbox::wakeSubscribers);
      if (GameHappenings.tellsOfTurns(write.after())) {
        outbox.wakeSubscribers(EventType.HAPPENED);
      }
      if (write.events().contains(GameEvent.ENDED)) {
        counter(Objects.requireNonNull(write.after().play().ending()).reason()).increment();
      }
    } catch (RuntimeException e) {
      LOG.errorf(e, "A change of game %s could not be announced", write.after().id());
    }
  }

  private Optional<Event> eventOf(GameWrite write) {
    GameState game = write.after();
    Source source = game.origin().source();
    if (write.starts() && (source.proposed() || game.engagesPlayers())) {
      return Optional.of(
          new Event.GameStarted(
              game.id(),
              source,
              game.pace(),
              game.players(),
              game.policy().exclusive(),
              clock.now()));
    }
    int restorations = game.postGame().voidState().restorations();
    if (write.events().contains(GameEvent.VOIDED)) {
      return Optional.of(new Event.GameVoided(game.id(), restorations));
    }
    if (write.events().contains(GameEvent.RESTORED)) {
      return Optional.of(
          new Event.GameRestored(game.id(), restorations, ending(write).orElse(null)));
    }
    return write.events().contains(GameEvent.ENDED)
        ? ending(write).map(Event.class::cast)
        : Optional.empty();
  }

  private static Optional<GameEnded> ending(GameWrite write) {
    GameState game = write.after();
    if (!game.policy().reported()) {
      return Optional.empty();
    }
    Ending ending = Objects.requireNonNull(game.play().ending());
    return Optional.of(
        new GameEnded(
            game.id(),
            Setups.key(game.play().position().setup()),
            game.policy().rated() && !forfeited(ending),
            game.players(),
            ending.winner(),
            WireFormat.of(ending.reason()),
            game.ply(),
            write.events().contains(GameEvent.ABORT_EXCUSED) ? List.of() : deserters(game, ending),
            Objects.requireNonNull(game.postGame().endedAt()),
            game.pace()));
  }

  private static boolean forfeited(Ending ending) {
    return ending.reason() == Reason.NO_SHOW && ending.winner() != null;
  }

  private static List<UUID> deserters(GameState game, Ending ending) {
    return Stream.concat(
            game.play().departures().stream()
                .filter(departure -> deserted(game, departure.seat(), departure.reason()))
                .map(Departure::seat),
            Stream.ofNullable(ending.culprit())
                .filter(seat -> deserted(game, seat, ending.reason())))
        .distinct()
        .map(game.players()::get)
        .toList();
  }

  private static boolean deserted(GameState game, int seat, Reason reason) {
    return DESERTIONS.contains(reason)
        || (reason == Reason.RESIGNATION
            && !game.play().hasMoved(seat)
            && game.seats().get(seat).removal() == null);
  }

  private Counter counter(Reason reason) {
    return metrics.counter("quoridor.games.ended", "reason", WireFormat.of(reason));
  }
}
