package org.quoridor.matchmaking.queue;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Event.GameEnded;
import org.quoridor.contracts.Event.GameStarted;
import org.quoridor.contracts.Event.MatchRefused;
import org.quoridor.contracts.Event.PlayerChanged;
import org.quoridor.contracts.EventBatch;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.Source;
import org.quoridor.platform.auth.PlayerRepository;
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
  private final PlayerRepository players;
  private final ServerClock clock;
  private final Timer waits;
  private Instant servingSince = Instant.MAX;
  private final DailyMatchmaker dailyMatchmaker;

  TicketEventHandler(
      TicketRepository tickets,
      CooldownService cooldowns,
      Matchmaker matchmaker,
      TicketLongPolls longPolls,
      PlayerRepository players,
      ServerClock clock,
      MeterRegistry metrics,
      DailyMatchmaker dailyMatchmaker) {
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
    this.dailyMatchmaker = dailyMatchmaker;
  }

  void start(@Observes StartupEvent event) {
    servingSince = clock.now();
  }

  /** Matches the tickets of games that have started, or have ended, which may be heard of first. */
  void on(@Observes EventBatch batch) {
    Set<UUID> started =
        batch.of(GameStarted.class).stream().map(GameStarted::gameId).collect(Collectors.toSet());
    Map<UUID, GameEnded> ended = new HashMap<>();
    batch.of(GameEnded.class).forEach(game -> ended.put(game.gameId(), game));
    if (started.isEmpty() && ended.isEmpty()) {
      return;
    }
    List<TicketState> seated =
        tickets.lockOfGames(Stream.concat(started.stream(), ended.keySet().stream()).toList());

    List<UUID> inCooldown = new ArrayList<>();
    List<TicketState> changed = new ArrayList<>();
    for (TicketState ticket : seated) {
      GameEnded game = ended.get(ticket.gameId);
      if (game != null
          && deserted(game, ticket)
          && cooldowns.record(ticket.playerId, game.gameId(), game.endedAt())
          && ticket.pace == Pace.LIVE) {
        inCooldown.add(ticket.playerId);
      }
      if (ticket.status == TicketStatus.PROPOSED || (game != null && !ticket.released)) {
        changed.add(ticket);
      }
      ticket.released |= game != null;
      if (ticket.status == TicketStatus.PROPOSED) {
        ticket.match(clock.now());
        if (ticket.pace == Pace.LIVE) {
          waits.record(ticket.waited(clock.now()));
        }
      }
    }
    tickets.save(changed);
    longPolls.wake();
    // They may have queued again before the event came.
    inCooldown.forEach(player -> cancelTicketOf(player, Pace.LIVE, Instant.MAX));
    // A ticket that is newer than the game stays, since the game may be over by now.
    batch.of(GameStarted.class).stream()
        .filter(game -> game.source() != Source.QUEUE)
        .forEach(
            game ->
                game.engaged()
                    .forEach(player -> cancelTicketOf(player, Pace.LIVE, game.startedAt())));
  }

  /** A guest cannot log in again, so no daily ticket can wait for them. */
  void on(@Observes Event.PlayerLoggedOut logout) {
    cancelTicketOf(logout.playerId(), Pace.LIVE, logout.at());
    if (players.stored(logout.playerId()).guest()) {
      cancelTicketOf(logout.playerId(), Pace.DAILY, logout.at());
    }
  }

  /** Requeues the tickets with their waiting time, except unavailable or cancelling players'. */
  void on(@Observes MatchRefused event) {
    List<TicketState> refused =
        tickets.lockOfGames(List.of(event.gameId())).stream()
            .filter(ticket -> ticket.status == TicketStatus.PROPOSED)
            .toList();
    for (TicketState ticket : refused) {
      ticket.requeue();
      if (ticket.cancelRequested || event.unavailable().contains(ticket.playerId)) {
        ticket.cancel(clock.now());
      }
    }
    tickets.save(refused);
    matchmaker.wake();
    if (refused.stream().anyMatch(ticket -> ticket.pace == Pace.DAILY)) {
      dailyMatchmaker.wake();
    }
    longPolls.wake();
  }

  void on(@Observes PlayerChanged event) {
    if (players.stored(event.player().id()).status() != Player.Status.ACTIVE) {
      cancelTicketOf(event.player().id(), Pace.LIVE, Instant.MAX);
      cancelTicketOf(event.player().id(), Pace.DAILY, Instant.MAX);
    }
  }

  private boolean deserted(GameEnded game, TicketState ticket) {
    return game.deserters().contains(ticket.playerId) && knewOf(game, ticket);
  }

  /** A no-show counts only against a player who had the chance to learn of the match. */
  private boolean knewOf(GameEnded game, TicketState ticket) {
    Instant matchedAt = ticket.settledAt;
    return ticket.told
        || !game.reason().equals("no_show")
        || (matchedAt != null
            && !matchedAt.isBefore(servingSince)
            && !matchedAt.plus(ASSUME_SEEN_AFTER).isAfter(game.endedAt()));
  }

  private void cancelTicketOf(UUID player, Pace pace, Instant createdBy) {
    tickets
        .lockLatest(player, pace)
        .filter(ticket -> ticket.status.open() && !ticket.createdAt.isAfter(createdBy))
        .ifPresent(this::cancel);
  }

  private void cancel(TicketState ticket) {
    ticket.cancel(clock.now());
    tickets.save(List.of(ticket));
    longPolls.wake();
  }
}
