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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.contracts.Player;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
import org.quoridor.platform.db.Transactions;

/** Issues, polls and cancels tickets. A player has at most one that is open. */
@Singleton
class TicketService {
  /** A ticket must outlive a long poll by this much, in case the poll ends late. */
  private static final Duration SLACK = Duration.ofSeconds(20);

  private final TicketRepository tickets;
  private final CooldownService cooldowns;
  private final Matchmaker matchmaker;
  private final TicketLongPolls longPolls;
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
      ServerClock clock) {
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

  /** Joins the queue. Calls {@code currentGame} only if an earlier game may be in progress. */
  Issued join(
      Player player, Pool pool, @Nullable Integer maxGap, Supplier<Optional<UUID>> currentGame) {
    players.catchUp(player);
    Set<UUID> ended = new HashSet<>();
    while (true) {
      Attempt attempt = transactions.call(() -> tryJoin(player, pool, maxGap, ended));
      if (attempt.issued() != null) {
        return attempt.issued();
      }
      // Called outside the transaction, so that a slow response holds no database connection.
      Optional<UUID> playing = currentGame.get();
      if (playing.isPresent()) {
        throw MatchmakingError.ALREADY_PLAYING
            .because("You are in a queue game: finish it first.")
            .with("gameId", playing.get());
      }
      ended.add(attempt.earlierGame());
    }
  }

  /** Either a ticket, or an earlier game that must first be confirmed to have ended. */
  private record Attempt(@Nullable Issued issued, @Nullable UUID earlierGame) {}

  private Attempt tryJoin(Player player, Pool pool, @Nullable Integer maxGap, Set<UUID> ended) {
    sql.lock("tickets of " + player.id());
    Instant now = clock.now();
    TicketEntity last = tickets.lockLatest(player.id()).orElse(null);
    if (last != null) {
      last.expireIfDue(now);
      if (last.status.open()) {
        return new Attempt(repeat(last, pool, maxGap), null);
      }
      if (last.inGame() && !ended.contains(last.gameId)) {
        return new Attempt(null, last.gameId);
      }
      last.released = true;
      // Hibernate would insert before it updates, and one_open_ticket would refuse that.
      tickets.flush();
    }
    if (matchmaker.paused()) {
      throw MatchmakingError.QUEUE_PAUSED.error();
    }
    cooldowns.check(player.id());
    TicketEntity ticket = TicketEntity.issue(player.id(), pool, maxGap, now);
    tickets.persist(ticket);
    matchmaker.wake();
    return new Attempt(new Issued(ticket.view(now), true), null);
  }

  /** A repeated request replaces the rating gap, and undoes a request to cancel. */
  private Issued repeat(TicketEntity held, Pool pool, @Nullable Integer maxGap) {
    if (!held.pool().equals(pool)) {
      throw MatchmakingError.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", held.id);
    }
    held.maxRatingGap = maxGap;
    held.cancelRequested = false;
    return new Issued(held.poll(clock.now()), false);
  }

  /** The ticket at the start of a poll that lasts up to {@code wait}. */
  @Transactional
  Ticket poll(Player player, String id, Duration wait) {
    TicketEntity ticket = own(player, id, LockModeType.NONE);
    Instant now = clock.now();
    // The end of a long poll renews the ticket, so its start need not lock or write.
    if (!wait.isZero()
        && ticket.status.open()
        && ticket.expiresAt.isAfter(now.plus(wait).plus(SLACK))) {
      return ticket.view(now);
    }
    tickets.getEntityManager().refresh(ticket, LockModeType.PESSIMISTIC_WRITE);
    return ticket.poll(now);
  }

  /** The player's ticket that is searching, or whose game may still be on. */
  @Transactional
  Optional<Ticket> current(Player player) {
    return tickets
        .lockLatest(player.id())
        .filter(ticket -> !ticket.released)
        .map(ticket -> ticket.poll(clock.now()))
        .filter(ticket -> ticket.searching() || ticket.gameId() != null);
  }

  /** Cancels the ticket. Returns false if it is proposed or matched, so that a game may result. */
  @Transactional
  boolean cancel(Player player, String id) {
    TicketEntity ticket = own(player, id, LockModeType.PESSIMISTIC_WRITE);
    ticket.cancel(clock.now());
    longPolls.wake();
    return ticket.status == TicketStatus.CANCELLED || ticket.status == TicketStatus.EXPIRED;
  }

  private TicketEntity own(Player player, String id, LockModeType lock) {
    return WireFormat.id(id)
        .flatMap(it -> tickets.ofPlayer(it, player.id(), lock))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("You have no ticket with this id."));
  }
}
