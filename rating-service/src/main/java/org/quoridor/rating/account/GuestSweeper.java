package org.quoridor.rating.account;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.quoridor.contracts.Event;
import org.quoridor.platform.auth.PlayerDirectory;
import org.quoridor.platform.db.ServerClock;
import org.quoridor.platform.db.Sql;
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

  private static final int BATCH = 1000;

  private static final String GUESTS =
      "password_hash is null and status <> 'ERASED' and not abandonment_announced";

  private final Sql sql;
  private final Outbox outbox;
  private final Transactions transactions;
  private final ServerClock clock;

  GuestSweeper(Sql sql, Outbox outbox, Transactions transactions, ServerClock clock) {
    this.sql = sql;
    this.outbox = outbox;
    this.transactions = transactions;
    this.clock = clock;
  }

  /** One batch every five minutes handles 288,000 guests a day. */
  @Scheduled(identity = "abandoned-guests", every = "5m", concurrentExecution = SKIP)
  void sweep() {
    Instant now = clock.now();
    sql.run(
        """
        update accounts set abandoned_at = ? where id in (
          select id from accounts where %s and created_at < ? and abandoned_at is null
            and not exists (select from refresh_tokens where account_id = accounts.id and expires_at > ?)
          limit ? for update skip locked)
        """
            .formatted(GUESTS),
        now,
        now.minus(YOUNGEST),
        now,
        BATCH);
    transactions.run(
        () ->
            outbox.publishBulk(
                sql.list(
                    """
                    update accounts set abandonment_announced = true where id in (
                      select id from accounts where %s and abandoned_at < ? limit ? for update skip locked)
                    returning id
                    """
                        .formatted(GUESTS),
                    row -> new Event.GuestAbandoned(Sql.id(row, "id")),
                    now.minus(GRACE),
                    BATCH)));
  }

  void on(@Observes Event.GuestPruned guest, PlayerDirectory players) {
    UUID id = guest.playerId();
    if (sql.exists(
        "select from accounts where id = ? and password_hash is null and abandonment_announced for"
            + " update",
        id)) {
      sql.run("delete from refresh_tokens where account_id = ?", id);
      sql.run("delete from name_shapes where account_id = ?", id);
      sql.run("delete from accounts where id = ?", id);
      players.deleteGuest(id);
    }
  }
}
