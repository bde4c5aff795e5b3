package org.quoridor.common.events;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.postgresql.PGConnection;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.OwnConnection;
import org.quoridor.common.db.Sql;

/**
 * Wakes subscribers ahead of their next poll; a lost ring only costs that wait. NOTIFY takes a
 * cluster-wide lock at commit, so rings are merged and sent in transactions of their own.
 */
@Singleton
class Doorbell {
  private static final String CHANNEL = "quoridor_events_";
  private static final int LISTEN_MILLIS = 250;

  private final Set<String> toWake = ConcurrentHashMap.newKeySet();
  private final Loops.Alarm pending = new Loops.Alarm();
  private final Sql sql;
  private final Loops loops;

  Doorbell(Sql sql, Loops loops) {
    this.sql = sql;
    this.loops = loops;
  }

  void start(@Observes StartupEvent event) {
    loops.every(Duration.ofMinutes(1), "doorbell", this::send, pending);
  }

  void ring(Collection<String> subscribers) {
    toWake.addAll(subscribers);
    pending.ring();
  }

  private void send() {
    for (String subscriber : Set.copyOf(toWake)) {
      toWake.remove(subscriber);
      sql.run("select pg_notify(?, '')", CHANNEL + subscriber);
    }
  }

  /** Rings the alarm whenever any service rings for the subscriber. */
  void listen(String subscriber, Loops.Alarm alarm) {
    OwnConnection connection = new OwnConnection("listen " + CHANNEL + subscriber);
    loops.every(
        Duration.ZERO,
        "event-listener",
        () -> {
          if (connection.use(Doorbell::rang)) {
            alarm.ring();
          }
        });
  }

  private static boolean rang(Connection connection) throws SQLException {
    return connection.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS).length > 0;
  }
}
