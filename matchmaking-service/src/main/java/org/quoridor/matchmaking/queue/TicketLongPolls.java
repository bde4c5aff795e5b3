package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.quoridor.platform.api.ApiException;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Long polls of tickets. They hold no thread: one loop checks all their tickets together. */
@Singleton
class TicketLongPolls {
  /** How soon a change made by another replica is seen. One made here wakes the loop at once. */
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private static final int BATCH = 500;

  private final Set<Poll> polls = ConcurrentHashMap.newKeySet();
  private final BackgroundJobs.Trigger trigger = new BackgroundJobs.Trigger();
  private final TicketRepository tickets;
  private final Transactions transactions;
  private final ServerClock clock;
  private volatile boolean draining;

  TicketLongPolls(TicketRepository tickets, Transactions transactions, ServerClock clock) {
    this.tickets = tickets;
    this.transactions = transactions;
    this.clock = clock;
  }

  private static final class Poll {
    final UUID ticket;
    final UniEmitter<? super Ticket> client;
    volatile Instant until;

    Poll(UUID ticket, UniEmitter<? super Ticket> client, Instant until) {
      this.ticket = ticket;
      this.client = client;
      this.until = until;
    }
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.loop(INTERVAL, "long-polls", this::answerPolls, trigger);
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
    trigger.fire();
  }

  /** The ticket once its status is final, or when the wait is over. */
  Uni<Ticket> await(UUID ticket, Duration wait) {
    Instant until = clock.now().plus(wait);
    return Uni.createFrom()
        .emitter(
            client -> {
              Poll poll = new Poll(ticket, client, until);
              // A disconnect ends the poll, so the loop renews its ticket one last time.
              client.onTermination(() -> poll.until = Instant.MIN);
              polls.add(poll);
            });
  }

  /** Checks the polled tickets as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(trigger::fire);
  }

  int held() {
    return polls.size();
  }

  private void answerPolls() {
    List<Poll> held = List.copyOf(polls);
    try {
      if (!held.isEmpty()) {
        answerDue(held);
      }
    } catch (RuntimeException e) {
      ApiException refusal = ApiException.from(e);
      held.stream().filter(polls::remove).forEach(poll -> poll.client.fail(refusal));
    }
  }

  private void answerDue(List<Poll> held) {
    Instant now = clock.now();
    Set<Poll> overdue =
        held.stream()
            .filter(poll -> draining || !now.isBefore(poll.until))
            .collect(Collectors.toSet());
    List<UUID> due =
        Stream.concat(tickets.settledAmong(ticketsOf(held)).stream(), ticketsOf(overdue).stream())
            .limit(BATCH)
            .toList();
    if (due.isEmpty()) {
      return;
    }
    Map<UUID, Ticket> shown =
        transactions.call(
            () ->
                tickets.lockAll(due).stream()
                    .collect(
                        Collectors.toMap(ticket -> ticket.id, ticket -> ticket.poll(clock.now()))));
    for (Poll poll : held) {
      Ticket ticket = shown.get(poll.ticket);
      if (ticket != null && (!ticket.searching() || overdue.contains(poll))) {
        polls.remove(poll);
        poll.client.complete(ticket);
      }
    }
    if (due.size() == BATCH) {
      trigger.fire();
    }
  }

  private static List<UUID> ticketsOf(Collection<Poll> some) {
    return some.stream().map(poll -> poll.ticket).toList();
  }
}
