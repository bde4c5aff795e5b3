package org.quoridor.matchmaking.queue;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.match.QueueGameStarted;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;

/** Updates tickets on the other services' events. */
@Singleton
class TicketEventHandler {
  /** A match that was available to poll for this long counts as known to the player. */
  private static final Duration ASSUME_SEEN_AFTER = Duration.ofSeconds(20);

  private final TicketRepository tickets;
  private final CooldownService cooldowns;
  private final Matchmaker matchmaker;
  private final TicketLongPolls longPolls;
  private final TicketNotifier notifier;
  private final jakarta.enterprise.event.Event<QueueGameStarted> observers;
  private final PlayerDirectory players;
  private final ServerClock clock;
  private final Timer waits;
  private Instant servingSince = Instant.MAX;

  TicketEventHandler(
      TicketRepository tickets,
      CooldownService cooldowns,
      Matchmaker matchmaker,
      TicketLongPolls longPolls,
      PlayerDirectory players,
      ServerClock clock,
      TicketNotifier notifier,
      jakarta.enterprise.event.Event<QueueGameStarted> observers,
      MeterRegistry metrics) {
    this.notifier = notifier;
    this.observers = observers;
    this.tickets = tickets;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.longPolls = longPolls;
    this.players = players;
    this.clock = clock;
    waits =
        Timer.builder("quoridor.queue.wait")
            .publishPercentileHistogram()
            .minimumExpectedValue(Duration.ofMillis(50))
            .maximumExpectedValue(Duration.ofMinutes(2))
            .register(metrics);
  }

  void start(@Observes StartupEvent event) {
    servingSince = clock.now();
  }

  void on(@Observes GameStarted event) {
    List<TicketEntity> seated = tickets.lockOfGame(event.gameId());
    if (seated.stream().anyMatch(ticket -> ticket.status == TicketStatus.PROPOSED)) {
      observers.fire(new QueueGameStarted(seated.stream().map(ticket -> ticket.playerId).toList()));
    }
    match(seated);
  }

  /** A ticket that is newer than the game stays, since the game may be over by now. */
  void on(@Observes Event.TimedGameStarted game) {
    game.players().stream().sorted().forEach(player -> cancelTicketOf(player, game.startedAt()));
  }

  /** Requeues the tickets with their waiting time, except unavailable or cancelling players'. */
  void on(@Observes MatchRefused event) {
    for (TicketEntity ticket : tickets.lockOfGame(event.gameId())) {
      if (ticket.status == TicketStatus.PROPOSED) {
        ticket.requeue();
        if (ticket.cancelRequested || event.unavailable().contains(ticket.playerId)) {
          cancel(ticket);
        }
      }
    }
    matchmaker.wake();
    longPolls.wake();
  }

  void on(@Observes GameEnded game) {
    List<TicketEntity> seated = tickets.lockOfGame(game.gameId());
    for (TicketEntity ticket : seated) {
      ticket.released = true;
      boolean deserted = game.deserters().contains(ticket.playerId) && knewOf(game, ticket);
      // They may have queued again before this event came.
      if (deserted && cooldowns.record(ticket.playerId, game.gameId(), game.endedAt())) {
        cancelTicketOf(ticket.playerId, Instant.MAX);
      }
    }
    // This event may arrive before GameStarted.
    match(seated);
  }

  void on(@Observes PlayerChanged event) {
    if (players.stored(event.player().id()).status() != Player.Status.ACTIVE) {
      cancelTicketOf(event.player().id(), Instant.MAX);
    }
  }

  /** A no-show counts only against a player who had the chance to learn of the match. */
  private boolean knewOf(GameEnded game, TicketEntity ticket) {
    Instant matchedAt = ticket.settledAt;
    return ticket.told
        || !game.reason().equals("no_show")
        || (matchedAt != null
            && !matchedAt.isBefore(servingSince)
            && !matchedAt.plus(ASSUME_SEEN_AFTER).isAfter(game.endedAt()));
  }

  private void match(List<TicketEntity> seated) {
    for (TicketEntity ticket : seated) {
      if (ticket.status == TicketStatus.PROPOSED) {
        ticket.match(clock.now());
        notifier.announce(ticket);
        waits.record(ticket.waited(clock.now()));
      }
    }
    longPolls.wake();
  }

  private void cancelTicketOf(UUID player, Instant createdBy) {
    tickets
        .lockLatest(player)
        .filter(ticket -> ticket.status.open() && !ticket.createdAt.isAfter(createdBy))
        .ifPresent(this::cancel);
  }

  private void cancel(TicketEntity ticket) {
    ticket.cancel(clock.now());
    notifier.announce(ticket);
    longPolls.wake();
  }
}
