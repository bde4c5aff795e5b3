package org.quoridor.matchmaking.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Test;

/** The database probe that every service gets from common, tried on this one. */
@QuarkusTest
class DatabaseMonitorTest extends QueueServiceTest {
  private static final int TRANSACTIONS = 12_000;

  @Inject MeterRegistry metrics;

  /** No vacuum can freeze another session's temporary table, so its age must stay low by itself. */
  @Test
  void noTemporaryTableGrowsOldAndTheDatabasesAgeIsMeasured() {
    // Each block with a handler is a subtransaction, and takes an id once it writes.
    sql.run(
        """
        do $$ begin
          create temporary table spent () on commit drop;
          for i in 1..%d loop
            begin insert into spent default values; exception when others then raise; end;
          end loop;
        end $$
        """
            .formatted(TRANSACTIONS));

    eventually()
        .until(
            () ->
                sql.number(
                    "select coalesce(max(age(relfrozenxid)), -1) from pg_class"
                        + " where relpersistence = 't' and relkind in ('r', 't')"),
            age -> age >= 0 && age < TRANSACTIONS);
    assertThat(metrics.get("quoridor.database.transaction.id.age").gauge().value())
        .isGreaterThan(TRANSACTIONS);
  }
}
