package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.OpponentRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Inbox;

/** Issues, polls and cancels tickets. A player has at most one that is open. */
@Singleton
class TicketService {
  private final TicketRepository tickets;
  private final SeekerRepository seekers;
  private final CooldownService cooldowns;
  private final Matchmaker matchmaker;
  private final TicketLongPolls longPolls;
  private final OpponentRepository opponents;
  private final PlayerRepository players;
  private final Inbox inbox;
  private final Transactions transactions;
  private final ServerClock clock;

  TicketService(
      TicketRepository tickets,
      SeekerRepository seekers,
      CooldownService cooldowns,
      Matchmaker matchmaker,
      TicketLongPolls longPolls,
      OpponentRepository opponents,
      PlayerRepository players,
      Inbox inbox,
      Transactions transactions,
      ServerClock clock) {
    this.tickets = tickets;
    this.seekers = seekers;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.longPolls = longPolls;
    this.opponents = opponents;
    this.players = players;
    this.inbox = inbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  /** The player's ticket, and whether this request created it. */
  record Issued(Ticket ticket, boolean fresh) {}

  /** Joins the queue. Calls {@code checkNotPlaying} only if an earlier game may be in progress. */
  Issued join(Player player, Search search, Runnable checkNotPlaying) {
    players.catchUp(player);
    // The applicant is read without a lock, so an attempt comes to nothing if their tickets change
    // meanwhile.
    while (true) {
      Applicant applicant = seekers.applicant(player.id());
      Optional<Issued> issued =
          applicant.searching()
              ? transactions.call(() -> repeat(player.id(), search))
              : issue(player.id(), applicant, search, checkNotPlaying);
      if (issued.isPresent()) {
        return issued.get();
      }
    }
  }

  private Optional<Issued> issue(
      UUID player, Applicant applicant, Search search, Runnable checkNotPlaying) {
    UUID otherGame = applicant.otherGame();
    UUID ticketGame = mayBePlaying(applicant.ticketGame(), player) ? applicant.ticketGame() : null;
    if (ticketGame != null || mayBePlaying(otherGame, player)) {
      checkNotPlaying.run();
    }
    if (otherGame != null) {
      opponents.clearExclusiveGame(player, otherGame);
    }
    if (applicant.queuePaused()) {
      throw MatchmakingError.QUEUE_PAUSED.error();
    }
    if (applicant.deserted()) {
      cooldowns.check(player);
    }
    Instant now = clock.now();
    TicketState ticket = TicketState.issue(player, search, applicant.rating(), now);
    if (!transactions.call(
        () -> tickets.insert(ticket, applicant.lastNumber(), ticketGame != null))) {
      return Optional.empty();
    }
    matchmaker.wake();
    return Optional.of(new Issued(ticket.view(now), true));
  }

  /**
   * A player who queues straight after a game is ahead of its event. It is enough that the event
   * has arrived, unless it may start a cooldown.
   */
  private boolean mayBePlaying(@Nullable UUID game, UUID player) {
    return game != null
        && inbox
            .waiting(Event.GameEnded.class, game)
            .filter(ended -> !ended.deserters().contains(player))
            .isEmpty();
  }

  /**
   * A repeated request replaces the rating gap and {@code alsoCasual}, and undoes a request to
   * cancel.
   */
  private Optional<Issued> repeat(UUID player, Search search) {
    TicketState held = tickets.lockLatest(player).orElseThrow();
    held.expireIfDue(clock.now());
    if (!held.status.open()) {
      tickets.save(List.of(held));
      return Optional.empty();
    }
    if (!held.pool().equals(search.pool())) {
      throw MatchmakingError.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", held.id);
    }
    held.maxRatingGap = search.maxRatingGap();
    held.alsoCasual = search.alsoCasual();
    held.cancelRequested = false;
    return Optional.of(new Issued(recordPoll(held), false));
  }

  /** The ticket at the start of a poll that lasts up to {@code wait}. */
  Ticket poll(Player player, String id, Duration wait) {
    TicketState ticket = own(player, id);
    Instant now = clock.now();
    // Most polls end here. A final status needs no lock.
    if (!ticket.status.open()) {
      if (ticket.status == TicketStatus.MATCHED && !ticket.told) {
        tickets.markTold(ticket.id);
      }
      return ticket.view(now);
    }
    // A long poll renews its ticket as it goes, so its start need not lock or write.
    if (!wait.isZero() && ticket.heardAt.isAfter(now.minus(TicketLongPolls.RENEW_AFTER))) {
      return ticket.view(now);
    }
    Ticket view = transactions.call(() -> recordPoll(lock(ticket)));
    if (ticket.heardAt.isBefore(now.minus(TicketState.PRESENT_FOR))) {
      matchmaker.wake();
    }
    return view;
  }

  /** The player's ticket that is searching, or whose game may still be on. */
  @Transactional
  Optional<Ticket> current(Player player) {
    return tickets
        .lockLatest(player.id())
        .filter(ticket -> !ticket.released)
        .map(this::recordPoll)
        .filter(ticket -> ticket.searching() || ticket.gameId() != null);
  }

  /** Cancels the ticket. Returns false if it is proposed or matched, so that a game may result. */
  @Transactional
  boolean cancel(Player player, String id) {
    TicketState ticket = lock(own(player, id));
    ticket.cancel(clock.now());
    tickets.save(List.of(ticket));
    longPolls.wake();
    return ticket.status == TicketStatus.CANCELLED || ticket.status == TicketStatus.EXPIRED;
  }

  private Ticket recordPoll(TicketState locked) {
    return Objects.requireNonNull(tickets.poll(List.of(locked)).get(locked.id));
  }

  private TicketState lock(TicketState seen) {
    return tickets.lockAll(List.of(seen.id)).get(0);
  }

  private TicketState own(Player player, String id) {
    return WireFormat.id(id)
        .flatMap(tickets::find)
        .filter(ticket -> ticket.playerId.equals(player.id()))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("You have no ticket with this id."));
  }
}
