package org.quoridor.platform.db;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Fired once a minute. Each repository whose rows expire observes it, and says how long they are
 * kept.
 */
@Singleton
public class Retention {
  private final Sql sql;
  private final ServerClock clock;
  private final jakarta.enterprise.event.Event<Retention> repositories;

  Retention(Sql sql, ServerClock clock, jakarta.enterprise.event.Event<Retention> repositories) {
    this.sql = sql;
    this.clock = clock;
    this.repositories = repositories;
  }

  @Scheduled(identity = "retention", every = "1m", concurrentExecution = SKIP)
  public void deleteExpired() {
    repositories.fire(this);
  }

  /**
   * Deletes up to 50,000 rows that meet the condition, in which {@code :old} is the time that was
   * so long ago.
   */
  public void delete(String table, String condition, Duration age) {
    sql.statement(
            "delete from %s where ctid = any(array(select ctid from %1$s where %s limit 50000))"
                .formatted(table, condition))
        .bind("old", clock.now().minus(age))
        .run();
  }
}
