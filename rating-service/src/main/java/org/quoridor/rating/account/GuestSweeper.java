package org.quoridor.rating.account;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;
import org.quoridor.common.db.Transactions;
import org.quoridor.common.events.Event;
import org.quoridor.common.events.Outbox;
import org.quoridor.common.players.PlayerDirectory;

/**
 * Finds guests who can never come back, since they have no refresh token. game-service then says
 * which of them are in no game, and those are deleted.
 */
@Singleton
class GuestSweeper {
  /** Younger guests are not looked at, as nearly all of them still have a token. */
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

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(Duration.ofMinutes(5), "abandoned-guests", this::sweep);
  }

  /** A batch in each round is 288,000 guests a day. */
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
      players.forgetGuest(id);
    }
  }
}
