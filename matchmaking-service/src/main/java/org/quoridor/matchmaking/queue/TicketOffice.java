package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.api.ErrorCode;
import org.quoridor.common.api.Words;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.players.Player;
import org.quoridor.common.players.PlayerDirectory;

/** Gives out tickets, one to a player, and takes them back. */
@Singleton
class TicketOffice {
  /** How long a poll that is over may wait for its answer, without its ticket expiring. */
  private static final Duration SLACK = Duration.ofSeconds(20);

  private final Tickets tickets;
  private final Cooldowns cooldowns;
  private final Matchmaker matchmaker;
  private final TicketWatch watch;
  private final PlayerDirectory players;
  private final ServerClock clock;

  TicketOffice(
      Tickets tickets,
      Cooldowns cooldowns,
      Matchmaker matchmaker,
      TicketWatch watch,
      PlayerDirectory players,
      ServerClock clock) {
    this.tickets = tickets;
    this.cooldowns = cooldowns;
    this.matchmaker = matchmaker;
    this.watch = watch;
    this.players = players;
    this.clock = clock;
  }

  /** The player's ticket, and whether this request made it. */
  record Issued(Ticket ticket, boolean fresh) {}

  /** {@code currentGame} is asked only if the game of an earlier ticket may still be on. */
  Issued join(
      Player player, Pool pool, @Nullable Integer maxGap, Supplier<Optional<String>> currentGame) {
    // It goes round again only if another request of the same player's has got in between.
    while (true) {
      StoredTicket last = tickets.latest(player.id()).orElse(null);
      if (last != null && last.status().open()) {
        if (last.pool().equals(pool)) {
          tickets.renew(last.id(), maxGap);
        }
        last = tickets.show(last.id());
        // A ticket that was matched in this very moment is still the answer to its own request.
        if (last.status().open() || last.status() == TicketStatus.MATCHED) {
          return repeat(last, pool);
        }
      } else if (last != null && last.status() == TicketStatus.MATCHED && !last.released()) {
        currentGame.get().ifPresent(TicketOffice::refuseAsPlaying);
        tickets.release(last.id());
      }
      admit(player);
      Optional<StoredTicket> issued =
          tickets.issue(player.id(), pool, maxGap, last == null ? 0 : last.number());
      if (issued.isPresent()) {
        matchmaker.wake();
        return new Issued(issued.get().view(issued.get().createdAt()), true);
      }
    }
  }

  private Issued repeat(StoredTicket held, Pool pool) {
    if (!held.pool().equals(pool)) {
      throw ErrorCode.ALREADY_QUEUED
          .because("You are searching in another pool: cancel that ticket first.")
          .with("ticketId", held.id());
    }
    return new Issued(held.view(clock.now()), false);
  }

  private static void refuseAsPlaying(String game) {
    throw ErrorCode.ALREADY_PLAYING
        .because("You are in a queue game: finish it first.")
        .with("gameId", game);
  }

  private void admit(Player player) {
    if (matchmaker.paused()) {
      throw ErrorCode.QUEUE_PAUSED.error();
    }
    cooldowns.check(player.id());
    players.catchUp(player);
  }

  /** The ticket at the start of a poll that lasts up to {@code wait}. */
  Ticket show(Player player, String id, Duration wait) {
    StoredTicket ticket = own(player, id);
    // The end of a long poll renews the ticket, so its start need not write.
    boolean renewedLater =
        !wait.isZero()
            && ticket.status().open()
            && ticket.expiresAt().isAfter(clock.now().plus(wait).plus(SLACK));
    return (renewedLater ? ticket : tickets.show(ticket.id())).view(clock.now());
  }

  /** The player's ticket that is searching, or whose game may still be on. */
  Optional<Ticket> current(Player player) {
    return tickets
        .latest(player.id())
        .filter(ticket -> !ticket.released())
        .map(ticket -> tickets.show(ticket.id()).view(clock.now()))
        .filter(ticket -> ticket.searching() || ticket.gameId() != null);
  }

  /** Returns whether it is certain that no game will come of the ticket. */
  boolean cancel(Player player, String id) {
    TicketStatus status = tickets.cancel(own(player, id).id()).status();
    watch.wake();
    return status == TicketStatus.CANCELLED || status == TicketStatus.EXPIRED;
  }

  private StoredTicket own(Player player, String id) {
    return Words.id(id)
        .flatMap(it -> tickets.find(it, player.id()))
        .orElseThrow(() -> ErrorCode.NOT_FOUND.because("You have no ticket with this id."));
  }
}
