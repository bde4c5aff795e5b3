package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.quoridor.testing.Waiting.eventually;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.quoridor.platform.db.Retention;
import org.quoridor.platform.db.Transactions;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.User;

/** The database connections that every service gets from common, tried on this one. */
@QuarkusTest
class ConnectionsTest extends QueueServiceTest {
  @Inject Transactions transactions;
  @Inject DataSource pool;
  @Inject Retention retention;

  @Test
  void aConnectionWhoseLimitsWereLiftedGetsThemBack() {
    for (int round = 0; round < 20; round++) {
      transactions.run(transactions::disableTimeouts);
      transactions.call(
          () -> {
            try (Connection connection = pool.getConnection()) {
              assertThat(sql.list("show statement_timeout", String.class))
                  .containsExactly("4500ms");
              return assertThat(connection.getNetworkTimeout()).isEqualTo(5000);
            }
          });
    }
  }

  @Test
  void onlyACommitThatFailsIsInDoubt() {
    List<String> inDoubt = new ArrayList<>();
    Map.<String, Runnable>of(
            "committed", () -> {},
            "refused",
                () -> {
                  throw new IllegalArgumentException();
                },
            "cut off",
                () ->
                    sql.run(
                        """
                        create function cut() returns trigger language plpgsql as $$
                          begin perform pg_terminate_backend(pg_backend_pid()); return null; end $$;
                        create constraint trigger cut after update on queue_state initially deferred for each row execute function cut();
                        update queue_state set paused = paused
                        """))
        .forEach(
            (name, work) ->
                catchThrowable(
                    () ->
                        transactions.run(
                            () -> {
                              transactions.afterFailedCommit(() -> inDoubt.add(name));
                              work.run();
                            })));

    assertThat(inDoubt).containsExactly("cut off");
  }

  @Test
  void aListenerWhoseBackendFreezesConnectsAgain() {
    String listeners =
        "select max(pid) from pg_stat_activity where application_name ="
            + " 'quoridor_events_matchmaking' and pid <> ?";
    long frozen = eventually().until(() -> sql.number(listeners, 0), pid -> pid > 0);
    Processes.signal(frozen, "STOP");
    try {
      eventually().until(() -> sql.number(listeners, frozen) > 0);
    } finally {
      Processes.signal(frozen, "CONT");
    }
  }

  @Test
  void aSettledTicketIsDeletedAfterTwoDaysAndAnOpenOneIsNot() {
    User player = otherServices.player();
    player.http().delete(ticket(player)).is(204);
    String open = ticket(otherServices.player());

    clock.advance(Duration.ofDays(2));
    retention.deleteExpired();
    assertThat(sql.number("select count(*) from tickets")).isEqualTo(2);
    clock.advance(Duration.ofSeconds(1));
    retention.deleteExpired();

    assertThat(sql.list("select '/queue/tickets/' || id from tickets", String.class))
        .containsExactly(open);
  }
}
