package org.quoridor.platform.db;

import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.jboss.logging.Logger;
import org.quoridor.platform.jobs.Activity;
import org.quoridor.platform.jobs.BackgroundJobs;
import org.quoridor.platform.jobs.Loop;
import org.quoridor.platform.jobs.LoopTiming;

/** Probes the database, to synchronize the clock and to check that it accepts writes. */
@Singleton
public class DatabaseMonitor {
  private static final Logger LOG = Logger.getLogger(DatabaseMonitor.class);
  private static final LoopTiming TIMING =
      LoopTiming.every(Duration.ofMillis(250)).whenIdle(Duration.ofSeconds(2));
  private static final Duration SPACE_INTERVAL = Duration.ofSeconds(1);
  private static final Duration IDLE_SPACE_INTERVAL = Duration.ofSeconds(5);

  private static final String CLOCK =
      "select clock_timestamp() as now, current_setting('transaction_read_only')::bool as"
          + " read_only";

  // On a full disk, updates that fit in their pages still succeed, so this probe must make a file
  // grow. A temporary table writes no WAL, takes no lock that a backup needs, and is cut back to
  // nothing at each commit. Without the right to make one, the probe does nothing.
  private static final String PREPARE =
      """
      set application_name = 'watch';
      do $$ begin
        create temporary table space_probe (page text) on commit delete rows;
        alter table space_probe alter page set storage plain;
      exception when insufficient_privilege then null;
      end $$
      """;

  // Autovacuum cannot freeze a temporary table, so its age would hold back the whole database's
  // until transaction ids ran out. TRUNCATE resets the age, which emptying it at commit does not.
  private static final String DISK_SPACE_PROBE =
      """
      do $$ begin
        if to_regclass('pg_temp.space_probe') is not null then
          if age(relfrozenxid) > 10000 from pg_class where oid = to_regclass('pg_temp.space_probe') then
            truncate space_probe;
          end if;
          insert into space_probe select repeat(' ', 8000) from generate_series(1, 32);
        end if;
      end $$
      """;

  private final DedicatedConnection connection = new DedicatedConnection(PREPARE);
  private final ServerClock clock;
  private final AgroalDataSource pool;
  private volatile boolean isDown;
  private long spaceCheckedAt = System.nanoTime() - SPACE_INTERVAL.toNanos();
  private final Activity activity;

  DatabaseMonitor(ServerClock clock, AgroalDataSource pool, Activity activity) {
    this.activity = activity;
    this.clock = clock;
    this.pool = pool;
  }

  void start(@Observes @Priority(1) StartupEvent event, BackgroundJobs jobs) {
    probe();
    jobs.start("database-watch", TIMING, this::probe);
  }

  /**
   * Whether the database is unreachable, read-only or out of space. While it is, requests are
   * refused without waiting.
   */
  public boolean isDown() {
    return isDown;
  }

  private Loop.Due probe() {
    try {
      check();
      if (isDown) {
        pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
        LOG.info("The database is back");
      }
      isDown = false;
    } catch (IllegalStateException e) {
      if (!isDown) {
        pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
        LOG.warnf("The database is down or cannot write: %s", e.getMessage());
      }
      isDown = true;
    }
    return Loop.Due.soonIf(isDown);
  }

  private record Reading(Instant now, boolean readOnly) {}

  private void check() {
    long askedAt = System.nanoTime();
    Reading reading = connection.statement(CLOCK).one(Reading.class);
    clock.synchronize(reading.now(), askedAt, System.nanoTime());
    if (reading.readOnly()) {
      throw connection.failure(new SQLException("It is read-only", "25006"));
    }
    Duration spaceInterval = activity.idle() ? IDLE_SPACE_INTERVAL : SPACE_INTERVAL;
    if (isDown || askedAt - spaceCheckedAt >= spaceInterval.toNanos()) {
      spaceCheckedAt = askedAt;
      connection.statement(DISK_SPACE_PROBE).run();
    }
  }
}
