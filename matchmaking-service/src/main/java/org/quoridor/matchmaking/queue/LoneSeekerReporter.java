package org.quoridor.matchmaking.queue;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.contracts.Facts;
import org.quoridor.contracts.Happening;
import org.quoridor.contracts.HappeningType;
import org.quoridor.matchmaking.match.Sightings;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;
import org.quoridor.platform.jobs.BackgroundJobs;

/** Has others told when someone waits alone in the live queue. */
@Singleton
class LoneSeekerReporter {
  private static final Duration ALONE_AFTER = Duration.ofSeconds(15);

  /** Few wait for longer, and the end of the search withdraws the call. */
  private static final Duration CALL_LASTS = Duration.ofMinutes(10);

  private final TicketRepository tickets;
  private final Sightings sightings;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;

  LoneSeekerReporter(
      TicketRepository tickets,
      Sightings sightings,
      Outbox outbox,
      Transactions transactions,
      ServerClock clock) {
    this.tickets = tickets;
    this.sightings = sightings;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, BackgroundJobs jobs) {
    jobs.repeat("lone-seekers", Duration.ofSeconds(2), this::report);
  }

  private void report() {
    List<UUID> alone = tickets.waitingAloneSince(clock.now().minus(ALONE_AFTER));
    if (!alone.isEmpty()) {
      transactions.run(
          () -> {
            List<TicketState> waiting =
                tickets.lockAll(alone).stream()
                    .filter(
                        ticket ->
                            ticket.status == TicketStatus.SEARCHING
                                && !ticket.callRequested
                                && sightings.isPresent(ticket.playerId))
                    .toList();
            waiting.forEach(this::requestCall);
            tickets.save(waiting);
          });
    }
  }

  private void requestCall(TicketState ticket) {
    ticket.callRequested = true;
    Pool pool = ticket.pool();
    Facts facts =
        Facts.offer(
            null, ticket.playerId, new Facts.Terms(pool.setup(), pool.rated(), pool.clock()));
    outbox.publish(
        new Event.Happened(
            ticket.id,
            1,
            List.of(
                Happening.announce(HappeningType.SEEKER, clock.now().plus(CALL_LASTS), facts))));
  }

  void on(@Observes Event.OthersCalled event) {
    List<TicketState> called = tickets.lockAll(List.of(event.ticketId()));
    called.forEach(TicketState::othersWereCalled);
    tickets.save(called);
  }
}
