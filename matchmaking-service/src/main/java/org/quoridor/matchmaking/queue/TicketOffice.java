package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.events.Traces;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;

/** Gives out tickets, one to a player, and takes them back. */
@Singleton
class TicketOffice {
  private final Tickets tickets;
  private final Cooldowns cooldowns;
  private final Matchmaker matchmaker;
  private final TicketWatch watch;
  private final PlayerDirectory players;
  private final Transactions transactions;
  private final Sql sql;
  private final ServerClock clock;

  TicketOffice(
      Tickets tickets,
      Cooldowns cooldowns,
      Matchmaker matchmaker,
      TicketWatch watch,
      PlayerDirectory players,
      Transactions transactions,
      Sql sql,
      ServerClock clock) {
    this.tickets = tickets;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.watch = watch;
    this.players = players;
    this.transactions = transactions;
    this.sql = sql;
    this.clock = clock;
  }

  /** How an attempt to join went. */
  private sealed interface Attempt {}

  /** The player's ticket, and whether this request made it. */
  record Issued(Ticket ticket, boolean fresh) implements Attempt {}

  /** The game of this earlier ticket is not known to be over. */
  private record MayBePlaying(UUID ticket) implements Attempt {}

  /** {@code currentGame} is asked only if needed, and never while a lock is held. */
  Issued join(
      Player player, Pool pool, @Nullable Integer maxGap, Supplier<Optional<String>> currentGame) {
    while (true) {
      Attempt attempt = transactions.call(() -> attempt(player, pool, maxGap));
      if (attempt instanceof Issued issued) {
        return issued;
      }
      Optional<String> game = currentGame.get();
      if (game.isPresent()) {
        throw ErrorCode.ALREADY_PLAYING
            .because("You are in a queue game: finish it first.")
            .with("gameId", game.get());
      }
      List<UUID> earlier = List.of(((MayBePlaying) attempt).ticket());
      transactions.run(() -> tickets.lock(earlier).forEach(ticket -> ticket.released = true));
    }
  }

  private Attempt attempt(Player player, Pool pool, @Nullable Integer maxGap) {
    sql.lock("player " + player.id());
    Instant now = clock.now();
    TicketEntity last = tickets.lockLatest(player.id()).orElse(null);
    if (last != null) {
      last.expireIfDue(now);
      if (last.status.open()) {
        return repeat(last, pool, maxGap);
      }
      if (last.status == TicketStatus.MATCHED && !last.released) {
        return new MayBePlaying(last.id);
      }
      tickets.flush();
    }
    if (matchmaker.paused()) {
      throw ErrorCode.QUEUE_PAUSED.error();
    }
    cooldowns.check(player.id());
    // The token may know of the player before PlayerChanged has arrived.
    players.remember(player);
    TicketEntity ticket = new TicketEntity();
    ticket.id = UUID.randomUUID();
    ticket.playerId = player.id();
    ticket.mode = pool.setup().mode();
    ticket.size = pool.setup().size();
    ticket.players = pool.setup().players();
    ticket.rated = pool.rated();
    ticket.maxRatingGap = maxGap;
    ticket.status = TicketStatus.SEARCHING;
    ticket.createdAt = now;
    ticket.expiresAt = Instant.MAX;
    ticket.trace = Traces.current();
    Ticket shown = ticket.showToOwner(now);
    tickets.persist(ticket);
    matchmaker.wake();
    return new Issued(shown, true);
  }

  private Issued repeat(TicketEntity open, Pool pool, @Nullable Integer maxGap) {
    if (!open.pool().equals(pool)) {
      throw ErrorCode.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", open.id);
    }
    open.maxRatingGap = maxGap;
    open.cancelRequested = false;
    return new Issued(open.showToOwner(clock.now()), false);
  }

  @Transactional
  Ticket show(Player player, String id) {
    return own(player, id).showToOwner(clock.now());
  }

  /** The player's ticket that is searching, or whose game may still be on. */
  @Transactional
  Optional<Ticket> current(Player player) {
    return tickets
        .lockLatest(player.id())
        .filter(ticket -> !ticket.released)
        .map(ticket -> ticket.showToOwner(clock.now()))
        .filter(ticket -> ticket.searching() || ticket.gameId() != null);
  }

  /** Returns whether it is certain that no game will come of the ticket. */
  @Transactional
  boolean cancel(Player player, String id) {
    watch.wake();
    return own(player, id).cancel(clock.now());
  }

  private TicketEntity own(Player player, String id) {
    return Words.id(id).stream()
        .flatMap(it -> tickets.lockWhere("id = ?1 and playerId = ?2", it, player.id()).stream())
        .findFirst()
        .orElseThrow(() -> ErrorCode.NOT_FOUND.because("You have no ticket with this id."));
  }
}
