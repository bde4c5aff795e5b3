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
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.events.Event.GameEnded;
import org.quoridor.common.events.Event.GameStarted;
import org.quoridor.common.events.Event.MatchRefused;
import org.quoridor.common.events.Event.PlayerChanged;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;

/** Brings tickets into line with what the other services report. */
@Singleton
class Settler {
  /** A player had the chance to learn of a match that was on show for this long. */
  private static final Duration FAIR_NOTICE = Duration.ofSeconds(20);

  /** Longer than any queue game, and than the day over which desertions count. */
  private static final Duration KEPT_FOR = Duration.ofDays(2);

  private final Tickets tickets;
  private final Cooldowns cooldowns;
  private final Matchmaker matchmaker;
  private final TicketWatch watch;
  private final PlayerDirectory players;
  private final ServerClock clock;
  private final Timer waits;
  private Instant servingSince = Instant.MAX;

  Settler(
      Tickets tickets,
      Cooldowns cooldowns,
      Matchmaker matchmaker,
      TicketWatch watch,
      PlayerDirectory players,
      ServerClock clock,
      MeterRegistry metrics) {
    this.tickets = tickets;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.watch = watch;
    this.players = players;
    this.clock = clock;
    waits =
        Timer.builder("quoridor.queue.wait")
            .publishPercentileHistogram()
            .minimumExpectedValue(Duration.ofMillis(50))
            .maximumExpectedValue(Duration.ofMinutes(2))
            .register(metrics);
  }

  void start(@Observes StartupEvent event, Loops loops, Sql sql) {
    servingSince = clock.now();
    loops.every(
        Duration.ofMinutes(1),
        "old-tickets",
        () -> {
          Instant before = clock.now().minus(KEPT_FOR);
          sql.run(
              "delete from tickets where id in"
                  + " (select id from tickets where settled_at < ? limit 50000)",
              before);
          sql.run("delete from desertions where at < ?", before);
        });
  }

  void on(@Observes GameStarted event) {
    match(event.gameId());
  }

  /** The others go back to the queue with their waiting time, unless they tried to cancel. */
  void on(@Observes MatchRefused event) {
    for (StoredTicket ticket : tickets.requeue(event.gameId())) {
      if (ticket.cancelRequested() || event.unavailable().contains(ticket.playerId())) {
        tickets.cancel(ticket.id());
      }
    }
    matchmaker.wake();
    watch.wake();
  }

  void on(@Observes GameEnded game) {
    List<StoredTicket> seated = tickets.releaseAllOf(game.gameId());
    if (seated.stream().anyMatch(ticket -> ticket.status().open())) {
      match(game.gameId());
    }
    for (StoredTicket ticket : seated) {
      boolean deserted = game.deserters().contains(ticket.playerId()) && knewOf(game, ticket);
      // They may have queued again before this event came.
      if (deserted && cooldowns.record(ticket.playerId(), game.gameId(), game.endedAt())) {
        cancelTicketOf(ticket.playerId());
      }
    }
  }

  void on(@Observes PlayerChanged event) {
    if (players.stored(event.player().id()).status() != Player.Status.ACTIVE) {
      cancelTicketOf(event.player().id());
    }
  }

  private boolean knewOf(GameEnded game, StoredTicket ticket) {
    Instant matchedAt = ticket.settledAt();
    return ticket.told()
        || !game.reason().equals("no_show")
        || (matchedAt != null
            && !matchedAt.isBefore(servingSince)
            && !matchedAt.plus(FAIR_NOTICE).isAfter(game.endedAt()));
  }

  private void match(UUID game) {
    tickets.match(game).forEach(ticket -> waits.record(ticket.waited(clock.now())));
    watch.wake();
  }

  private void cancelTicketOf(UUID player) {
    tickets.latest(player).ifPresent(ticket -> tickets.cancel(ticket.id()));
    watch.wake();
  }
}
