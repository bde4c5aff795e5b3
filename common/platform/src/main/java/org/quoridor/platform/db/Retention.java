package org.quoridor.platform.db;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Fired once a minute. Each repository whose rows expire observes it, and says how long they are
 * kept.
 */
@Singleton
public class Retention {
  private static final int ROWS_PER_STATEMENT = 20_000;

  private final List<Rule> rules = new ArrayList<>();
  private final Sql sql;
  private final ServerClock clock;
  private final jakarta.enterprise.event.Event<Retention> repositories;

  Retention(Sql sql, ServerClock clock, jakarta.enterprise.event.Event<Retention> repositories) {
    this.sql = sql;
    this.clock = clock;
    this.repositories = repositories;
  }

  private record Rule(String table, String condition, Duration age) {}

  /** Cleans every table, even if one fails. The failure is thrown at the end. */
  @Scheduled(identity = "retention", every = "1m", concurrentExecution = SKIP)
  public synchronized void deleteExpired() {
    rules.clear();
    repositories.fire(this);
    RuntimeException failure = null;
    for (Rule rule : rules) {
      try {
        apply(rule);
      } catch (RuntimeException e) {
        if (failure == null) {
          failure = e;
        } else {
          failure.addSuppressed(e);
        }
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  /**
   * Has the rows that meet the condition deleted. In it, {@code :old} is the time that was so long
   * ago.
   */
  public void addRule(String table, String condition, Duration age) {
    rules.add(new Rule(table, condition, age));
  }

  private void apply(Rule rule) {
    int deleted;
    do {
      deleted =
          sql.statement(
                  "delete from %s where ctid = any(array(select ctid from %1$s where %s limit %s))"
                      .formatted(rule.table(), rule.condition(), ROWS_PER_STATEMENT))
              .bind("old", clock.now().minus(rule.age()))
              .run();
    } while (deleted == ROWS_PER_STATEMENT);
  }
}
