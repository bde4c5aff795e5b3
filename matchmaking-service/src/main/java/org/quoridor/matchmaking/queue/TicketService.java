package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.quoridor.contracts.Pace;
import org.quoridor.contracts.Player;
import org.quoridor.contracts.SetupKey;
import org.quoridor.matchmaking.MatchmakingError;
import org.quoridor.matchmaking.MatchmakingLimit;
import org.quoridor.matchmaking.match.EligibilityChecker;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.api.CommonError;
import org.quoridor.platform.api.RateLimiter;
import org.quoridor.platform.api.WireFormat;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Traces;

/**
 * Issues, polls and cancels tickets, for REST and sockets alike. A player has at most one live and
 * one daily ticket open.
 */
@Singleton
class TicketService {
  private final TicketRepository tickets;
  private final TicketIssuer issuer;
  private final Pools pools;
  private final Matchmaker matchmaker;
  private final TicketLongPolls longPolls;
  private final Sightings sightings;
  private final RateLimiter limiter;
  private final Transactions transactions;
  private final ServerClock clock;
  private final EligibilityChecker eligibility;
  private final ScheduledExecutorService workers;

  TicketService(
      TicketRepository tickets,
      TicketIssuer issuer,
      Pools pools,
      Matchmaker matchmaker,
      TicketLongPolls longPolls,
      Sightings sightings,
      RateLimiter limiter,
      Transactions transactions,
      ServerClock clock,
      EligibilityChecker eligibility,
      ScheduledExecutorService workers) {
    this.tickets = tickets;
    this.issuer = issuer;
    this.pools = pools;
    this.matchmaker = matchmaker;
    this.longPolls = longPolls;
    this.sightings = sightings;
    this.limiter = limiter;
    this.transactions = transactions;
    this.clock = clock;
    this.eligibility = eligibility;
    this.workers = workers;
  }

  /** Joins the queue. It does not block. */
  CompletableFuture<TicketIssuer.Issued> join(Requester requester, TicketRequest request) {
    Player player = requester.player();
    if (player.bot()) {
      throw CommonError.FORBIDDEN
          .because(
              "The queue is for people. A bot account plays by challenges, and in tournaments that"
                  + " admit bots.")
          .with("rule", "bot");
    }
    limiter.consume(MatchmakingLimit.TICKETS_BY_PLAYER, player.id());
    SetupKey setup =
        SetupKey.requested(
                WireFormat.parseNullable(SetupKey.Mode.class, "mode", request.mode()),
                request.size(),
                request.players())
            .orElseThrow(MatchmakingError.UNKNOWN_SETUP::because);
    Pool pool =
        pools.requested(
            setup,
            request.clock() == null ? null : request.clock().spec(),
            request.rated(),
            player.guest());
    Search search =
        new Search(
            pool,
            request.maxRatingGap(),
            pool.rated() && Boolean.TRUE.equals(request.alsoCasual()),
            Traces.current());
    return pool.pace() == Pace.DAILY
        ? CompletableFuture.runAsync(() -> eligibility.checkDailyTicket(requester.token()), workers)
            .thenCompose(allowed -> issuer.issue(requester, search))
        : issuer.issue(requester, search);
  }

  /** The ticket at the start of a poll. */
  Ticket poll(Player player, String id) {
    return recordPoll(own(player, id));
  }

  /**
   * The player's live ticket that is searching or whose game may still be on, and then their daily
   * one that is searching.
   */
  List<Ticket> current(Player player) {
    return Stream.concat(
            tickets
                .latest(player.id(), Pace.LIVE)
                .filter(ticket -> !ticket.released)
                .map(this::recordPoll)
                .filter(ticket -> ticket.searching() || ticket.gameId() != null)
                .stream(),
            tickets
                .latest(player.id(), Pace.DAILY)
                .map(ticket -> ticket.view(clock.now()))
                .filter(Ticket::searching)
                .stream())
        .toList();
  }

  /** Throws if the ticket is proposed or matched, so that a game may result. */
  TicketState cancel(Player player, String id) {
    TicketState ticket = change(own(player, id), locked -> locked.cancel(clock.now()));
    longPolls.wake();
    if (ticket.status != TicketStatus.CANCELLED && ticket.status != TicketStatus.EXPIRED) {
      throw MatchmakingError.ALREADY_MATCHED.error();
    }
    return ticket;
  }

  /** A poll keeps an open ticket alive, but does not revive one that has run out. */
  private Ticket recordPoll(TicketState seen) {
    TicketState ticket = seen;
    if (seen.status.open()
        && !sightings.isPresent(seen.playerId)
        && seen.createdAt.isBefore(sightings.presentSince())) {
      ticket = change(seen, unchanged -> {});
      sightings.see(seen.playerId);
      matchmaker.wake();
    } else if (seen.status == TicketStatus.MATCHED && !seen.told) {
      tickets.readForOwners(List.of(seen.id));
    }
    sightings.see(seen.playerId);
    return ticket.view(clock.now());
  }

  /** Locks the ticket, expires it if that is due, and stores it with the change. */
  private TicketState change(TicketState seen, Consumer<TicketState> change) {
    return transactions.call(
        () -> {
          TicketState ticket = tickets.lockAll(List.of(seen.id)).get(0);
          ticket.expireIfDue(sightings.silentSince(ticket.playerId), clock.now());
          change.accept(ticket);
          tickets.save(List.of(ticket));
          return ticket;
        });
  }

  private TicketState own(Player player, String id) {
    return WireFormat.id(id)
        .flatMap(tickets::find)
        .filter(ticket -> ticket.playerId.equals(player.id()))
        .orElseThrow(() -> CommonError.NOT_FOUND.because("You have no ticket with this id."));
  }
}
