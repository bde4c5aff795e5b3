package org.quoridor.matchmaking.queue;

import jakarta.inject.Singleton;
import java.util.List;
import org.quoridor.matchmaking.match.StreamNotifier;
import org.quoridor.platform.db.ServerClock;

/** Tells a ticket's owner of its changes. */
@Singleton
class TicketNotifier {
  private final StreamNotifier streams;
  private final ServerClock clock;

  TicketNotifier(StreamNotifier streams, ServerClock clock) {
    this.streams = streams;
    this.clock = clock;
  }

  void announce(TicketState ticket) {
    if (ticket.unannounced) {
      ticket.unannounced = false;
      streams.send(
          List.of(ticket.playerId),
          "ticket",
          ticket.id,
          ticket.version,
          ticket.status.open(),
          ticket.view(clock.now()));
    }
  }
}
