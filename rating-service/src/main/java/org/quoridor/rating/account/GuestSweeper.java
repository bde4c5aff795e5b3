package org.quoridor.rating.account;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.quoridor.contracts.Event;
import org.quoridor.platform.auth.PlayerRepository;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Transactions;
import org.quoridor.platform.events.Outbox;

/**
 * Finds guests who can never return, because they have no valid refresh token. game-service then
 * reports which of them have no games, and those are deleted.
 */
@Singleton
class GuestSweeper {
  /** Younger guests are skipped, as nearly all of them still have a token. */
  private static final Duration YOUNGEST = Duration.ofDays(90);

  /** Far longer than an access token can outlive its refresh token. */
  private static final Duration GRACE = Duration.ofDays(1);

  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;
  private final GuestRepository guests;

  GuestSweeper(
      Outbox outbox, Transactions transactions, ServerClock clock, GuestRepository guests) {
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
    this.guests = guests;
  }

  /** One batch every five minutes handles 288,000 guests a day. */
  @Scheduled(identity = "abandoned-guests", every = "5m", concurrentExecution = SKIP)
  void sweep() {
    Instant now = clock.now();
    guests.markAbandoned(now.minus(YOUNGEST), now);
    transactions.run(
        () ->
            outbox.publishBulk(
                guests.announce(now.minus(GRACE)).stream()
                    .map(Event.GuestAbandoned::new)
                    .toList()));
  }

  void on(@Observes Event.GuestPruned guest, PlayerRepository players) {
    if (guests.delete(guest.playerId())) {
      players.deleteGuest(guest.playerId());
    }
  }
}
