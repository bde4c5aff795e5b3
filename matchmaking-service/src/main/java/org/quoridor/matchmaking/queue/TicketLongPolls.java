package org.quoridor.matchmaking.queue;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.quoridor.matchmaking.match.LongPolls;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Long polls of tickets. While one is held, the ticket's owner counts as present. */
@Singleton
class TicketLongPolls {
  private final LongPolls<Ticket> polls;

  private final TicketRepository tickets;
  private final Sightings sightings;
  private final Transactions transactions;
  private final ServerClock clock;

  TicketLongPolls(
      TicketRepository tickets, Sightings sightings, Transactions transactions, ServerClock clock) {
    this.tickets = tickets;
    this.sightings = sightings;
    this.transactions = transactions;
    this.clock = clock;
    polls = new LongPolls<>(tickets::settledAmong, this::answers, clock);
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    polls.start(jobs, "long-polls");
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    polls.drain();
  }

  /** The ticket once its status is final, or when the wait is over. */
  Uni<Ticket> await(UUID ticket, Duration wait) {
    return polls.await(ticket, wait);
  }

  private Map<UUID, Ticket> answers(List<UUID> ids) {
    List<TicketState> found = tickets.readForOwners(ids.stream().distinct().toList());
    found.forEach(ticket -> sightings.see(ticket.playerId));
    return found.stream()
        .collect(Collectors.toMap(ticket -> ticket.id, ticket -> ticket.view(clock.now())));
  }

  /** Checks the polled tickets as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(polls::wake);
  }

  int held() {
    return polls.held().size();
  }

  @Scheduled(identity = "polled-tickets", every = "1s", concurrentExecution = SKIP)
  void seeOwners() {
    List<UUID> held = polls.held();
    if (!held.isEmpty()) {
      tickets.ownersOf(held).forEach(sightings::see);
    }
  }
}
