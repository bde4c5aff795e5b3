package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.quoridor.common.api.ApiException;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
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
  private final Sql sql;
  private final ServerClock clock;
  private volatile boolean draining;

  TicketWatch(Tickets tickets, Transactions transactions, Sql sql, ServerClock clock) {
    this.tickets = tickets;
    this.transactions = transactions;
    this.sql = sql;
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
      List<Poll> due = due(held);
      if (due.size() == BATCH) {
        alarm.ring();
      }
      if (!due.isEmpty()) {
        answer(due);
      }
    } catch (RuntimeException e) {
      ApiException refusal = ApiException.from(e);
      held.stream().filter(polls::remove).forEach(poll -> poll.client.fail(refusal));
    }
  }

  private List<Poll> due(List<Poll> held) {
    if (held.isEmpty()) {
      return held;
    }
    Object ids = held.stream().map(poll -> poll.ticket).toArray(UUID[]::new);
    Set<UUID> settled =
        Set.copyOf(
            sql.list(
                "select id from tickets where id = any(?) and settled_at is not null",
                row -> Sql.id(row, "id"),
                ids));
    Instant now = clock.now();
    return held.stream()
        .filter(poll -> draining || settled.contains(poll.ticket) || !now.isBefore(poll.until))
        .limit(BATCH)
        .toList();
  }

  private void answer(List<Poll> due) {
    Map<UUID, Ticket> views =
        transactions.call(
            () ->
                tickets.lock(due.stream().map(poll -> poll.ticket).toList()).stream()
                    .collect(Collectors.toMap(row -> row.id, row -> row.showToOwner(clock.now()))));
    for (Poll poll : due) {
      polls.remove(poll);
      poll.client.complete(Objects.requireNonNull(views.get(poll.ticket)));
    }
  }
}
