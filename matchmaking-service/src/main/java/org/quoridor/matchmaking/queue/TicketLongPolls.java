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
import java.util.UUID;
import org.quoridor.matchmaking.match.LongPolls;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Long polls of tickets. While one is held, the ticket's owner counts as present. */
@Singleton
class TicketLongPolls {
  /** Well within {@link TicketState#PRESENT_FOR}. */
  static final Duration RENEW_AFTER = Duration.ofSeconds(5);

  private final LongPolls<Ticket> polls;
  private final TicketRepository tickets;
  private final Transactions transactions;

  TicketLongPolls(TicketRepository tickets, Transactions transactions, ServerClock clock) {

    this.tickets = tickets;
    this.transactions = transactions;
    polls =
        new LongPolls<>(
            tickets::settledAmong,
            due -> transactions.call(() -> tickets.poll(tickets.lockAll(due))),
            clock);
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

  /** Checks the polled tickets as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(polls::wake);
  }

  int held() {
    return polls.held().size();
  }

  @Scheduled(identity = "polled-tickets", every = "1s", concurrentExecution = SKIP)
  void renewHeld() {
    List<UUID> held = polls.held();
    if (!held.isEmpty()) {
      tickets.renewPolled(held);
    }
  }
}
