package org.quoridor.common.db;

import io.agroal.api.AgroalDataSource;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import org.jboss.logging.Logger;

/** Asks the database for the time, often: that sets the clock and shows whether it is there. */
@Singleton
public class DatabaseWatch {
  private static final Logger LOG = Logger.getLogger(DatabaseWatch.class);
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final OwnConnection connection = new OwnConnection("set application_name = 'watch'");
  private final ServerClock clock;
  private final AgroalDataSource pool;
  private volatile boolean away;

  DatabaseWatch(ServerClock clock, AgroalDataSource pool) {
    this.clock = clock;
    this.pool = pool;
  }

  void start(@Observes @Priority(1) StartupEvent event, Loops loops) {
    probe();
    loops.every(INTERVAL, "database-watch", this::probe);
  }

  /** Whether the last probe failed. While it has, requests are refused without waiting. */
  public boolean away() {
    return away;
  }

  private void probe() {
    try {
      connection.use(this::readClock);
      if (away) {
        pool.flush(AgroalDataSource.FlushMode.IDLE);
        LOG.info("The database is back");
      }
      away = false;
    } catch (IllegalStateException e) {
      if (!away) {
        LOG.warnf("The database is away: %s", e.getMessage());
      }
      away = true;
    }
  }

  private boolean readClock(Connection open) throws SQLException {
    long askedAt = System.nanoTime();
    try (PreparedStatement query = open.prepareStatement("select clock_timestamp() as now");
        ResultSet row = query.executeQuery()) {
      row.next();
      clock.follow(Sql.instant(row, "now"), askedAt, System.nanoTime());
      return true;
    }
  }
}
