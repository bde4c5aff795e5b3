package org.quoridor.platform.db;

import jakarta.inject.Singleton;
import java.util.stream.Stream;

/**
 * Named locks that all replicas of a service share. Each is held until the current transaction
 * ends.
 */
@Singleton
public class AdvisoryLocks {
  private static final String KEY = "(hashtextextended(current_schema() || :name, 0))";

  private final Sql sql;

  AdvisoryLocks(Sql sql) {
    this.sql = sql;
  }

  public void lock(String name) {
    sql.statement("select pg_advisory_xact_lock" + KEY).bind("name", name).run();
  }

  /** Takes several locks, in an order that is the same for every caller. */
  public void lockAll(Stream<String> names) {
    sql.statement(
            """
            select pg_advisory_xact_lock(key) from (
              select hashtextextended(current_schema() || name, 0) as key
              from unnest((select :names::text[])) as name order by key) keys
            """)
        .bind("names", names.toArray(String[]::new))
        .run();
  }

  /** Waits only for an exclusive holder, and keeps only those out. */
  public void lockShared(String name) {
    sql.statement("select pg_advisory_xact_lock_shared" + KEY).bind("name", name).run();
  }

  /** Returns false at once if another transaction holds the lock. */
  public boolean tryLock(String name) {
    return sql.statement("select pg_try_advisory_xact_lock" + KEY)
        .bind("name", name)
        .one(Boolean.class);
  }
}
