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
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Transactions;

/** Long polls. They hold no thread: one loop looks at all of their tickets together. */
@Singleton
class TicketWatch {
  /** How soon a change made by another replica is seen. One made here wakes the loop at once. */
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private static final int BATCH = 500;

  private final Set<Poll> polls = ConcurrentHashMap.newKeySet();
  private final Loops.Alarm alarm = new Loops.Alarm();
  private final Tickets tickets;
  private final Transactions transactions;
  private final ServerClock clock;
  private volatile boolean draining;

  TicketWatch(Tickets tickets, Transactions transactions, ServerClock clock) {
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

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(INTERVAL, "long-polls", this::answerPolls, alarm);
  }

  void drain(@Observes ShutdownDelayInitiatedEvent event) {
    draining = true;
    alarm.ring();
  }

  /** The ticket once its status is final, or when the wait is over. */
  Uni<Ticket> await(UUID ticket, Duration wait) {
    Instant until = clock.now().plus(wait);
    return Uni.createFrom()
        .emitter(
            client -> {
              Poll poll = new Poll(ticket, client, until);
              // A client that hangs up has ended its poll, and its ticket's last minute begins.
              client.onTermination(() -> poll.until = Instant.MIN);
              polls.add(poll);
            });
  }

  /** Looks at the tickets as soon as the current transaction has committed. */
  void wake() {
    transactions.afterCommit(alarm::ring);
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
    Map<UUID, Ticket> shown =
        tickets.showDue(ticketsOf(held), ticketsOf(overdue), BATCH).stream()
            .collect(Collectors.toMap(StoredTicket::id, ticket -> ticket.view(clock.now())));
    for (Poll poll : held) {
      Ticket ticket = shown.get(poll.ticket);
      if (ticket != null && (!ticket.searching() || overdue.contains(poll))) {
        polls.remove(poll);
        poll.client.complete(ticket);
      }
    }
    if (shown.size() == BATCH) {
      alarm.ring();
    }
  }

  private static List<UUID> ticketsOf(Collection<Poll> some) {
    return some.stream().map(poll -> poll.ticket).toList();
  }
}
