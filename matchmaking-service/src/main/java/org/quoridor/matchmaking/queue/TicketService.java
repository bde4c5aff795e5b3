package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.match.OpponentRepository;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Issues, polls and cancels tickets. A player has at most one that is open. */
@Singleton
class TicketService {

  private final TicketRepository tickets;
  private final CooldownService cooldowns;
  private final Matchmaker matchmaker;
  private final TicketLongPolls longPolls;
  private final TicketNotifier notifier;
  private final OpponentRepository opponents;
  private final PlayerDirectory players;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;

  TicketService(
      TicketRepository tickets,
      CooldownService cooldowns,
      Matchmaker matchmaker,
      TicketLongPolls longPolls,
      PlayerDirectory players,
      Transactions transactions,
      Sql sql,
      TicketNotifier notifier,
      OpponentRepository opponents,
      ServerClock clock) {
    this.notifier = notifier;
    this.opponents = opponents;
    this.tickets = tickets;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.longPolls = longPolls;
    this.players = players;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  /** The player's ticket, and whether this request created it. */
  record Issued(Ticket ticket, boolean fresh) {}

  /** Joins the queue. Calls {@code checkNotPlaying} only if an earlier game may be in progress. */
  Issued join(Player player, Search search, Runnable checkNotPlaying) {
    players.catchUp(player);
    Set<UUID> ended = new HashSet<>();
    while (true) {
      Attempt attempt = transactions.call(() -> tryJoin(player, search, ended));
      if (attempt.issued() != null) {
        return attempt.issued();
      }
      checkNotPlaying.run();
      ended.add(attempt.earlierGame());
    }
  }

  /** Either a ticket, or an earlier game that must first be confirmed to have ended. */
  private record Attempt(@Nullable Issued issued, @Nullable UUID earlierGame) {}

  private Attempt tryJoin(Player player, Search search, Set<UUID> ended) {
    sql.lock("tickets of " + player.id());
    Instant now = clock.now();
    TicketEntity last = tickets.lockLatest(player.id()).orElse(null);
    if (last != null) {
      last.expireIfDue(now);
      notifier.announce(last);
      if (last.status.open()) {
        return new Attempt(repeat(last, search), null);
      }
      if (last.inGame() && !ended.contains(last.gameId)) {
        return new Attempt(null, last.gameId);
      }
      last.released = true;
      // Hibernate would insert before it updates, and one_open_ticket would refuse that.
      tickets.flush();
    }
    OpponentRepository.Opponent known = opponents.of(player.id());
    UUID otherGame = known.exclusiveGame();
    if (otherGame != null) {
      if (!ended.contains(otherGame)) {
        return new Attempt(null, otherGame);
      }
      opponents.clearExclusiveGame(player.id(), otherGame);
    }
    if (matchmaker.paused()) {
      throw MatchmakingError.QUEUE_PAUSED.error();
    }
    cooldowns.check(player.id());
    TicketEntity ticket = TicketEntity.issue(player.id(), search, known.rating(), now);
    tickets.persist(ticket);
    notifier.announce(ticket);
    matchmaker.wake();
    return new Attempt(new Issued(ticket.view(now), true), null);
  }

  /**
   * A repeated request replaces the rating gap and {@code alsoCasual}, and undoes a request to
   * cancel.
   */
  private Issued repeat(TicketEntity held, Search search) {
    if (!held.pool().equals(search.pool())) {
      throw MatchmakingError.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", held.id);
    }
    held.maxRatingGap = search.maxRatingGap();
    held.alsoCasual = search.alsoCasual();
    held.cancelRequested = false;
    return new Issued(notifier.poll(held), false);
  }

  /** The ticket at the start of a poll that lasts up to {@code wait}. */
  @Transactional
  Ticket poll(Player player, String id, Duration wait) {
    TicketEntity ticket = own(player, id, LockModeType.NONE);
    Instant now = clock.now();
    // Most polls end here. A final status needs no lock.
    if (!ticket.status.open()) {
      if (ticket.status == TicketStatus.MATCHED && !ticket.told) {
        sql.run("update tickets set told = true where id = ?", ticket.id);
      }
      return ticket.view(now);
    }
    // A long poll renews its ticket as it goes, so its start need not lock or write.
    if (!wait.isZero()
        && ticket.status.open()
        && ticket.heardAt.isAfter(now.minus(TicketLongPolls.RENEW_AFTER))) {
      return ticket.view(now);
    }
    tickets.getEntityManager().refresh(ticket, LockModeType.PESSIMISTIC_WRITE);
    if (ticket.heardAt.isBefore(now.minus(TicketEntity.PRESENT_FOR))) {
      matchmaker.wake();
    }
    return notifier.poll(ticket);
  }

  /** The player's ticket that is searching, or whose game may still be on. */
  @Transactional
  Optional<Ticket> current(Player player) {
    return tickets
        .lockLatest(player.id())
        .filter(ticket -> !ticket.released)
        .map(notifier::poll)
        .filter(ticket -> ticket.searching() || ticket.gameId() != null);
  }

  /** Cancels the ticket. Returns false if it is proposed or matched, so that a game may result. */
  @Transactional
  boolean cancel(Player player, String id) {
    TicketEntity ticket = own(player, id, LockModeType.PESSIMISTIC_WRITE);
    ticket.cancel(clock.now());
    notifier.announce(ticket);
    longPolls.wake();
    return ticket.status == TicketStatus.CANCELLED || ticket.status == TicketStatus.EXPIRED;
  }

  private TicketEntity own(Player player, String id, LockModeType lock) {
    return WireFormat.id(id)
        .flatMap(it -> tickets.ofPlayer(it, player.id(), lock))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("You have no ticket with this id."));
  }
}
