package org.quoridor.common.db;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * PostgreSQL's NOTIFY, to wake other processes. A notice can be lost, so each listener also polls.
 * Sending takes a cluster-wide lock at commit: merge notices, and send them outside other work.
 */
@Singleton
public class Notices {
  private static final int LISTEN_MILLIS = 250;

  /** Listening sends nothing, so only a query finds a connection that has died silently. */
  private static final Duration PROBE_EVERY = Duration.ofSeconds(5);

  private final Sql sql;
  private final Loops loops;

  Notices(Sql sql, Loops loops) {
    this.sql = sql;
    this.loops = loops;
  }

  /** The text must be under 8,000 bytes. */
  public void send(String channel, String text) {
    sql.run("select pg_notify(?, ?)", channel, text);
  }

  /**
   * Hands the listener the texts that have come since it was last called, on a thread of its own.
   */
  public void listen(String channel, Consumer<List<String>> listener) {
    OwnConnection connection =
        new OwnConnection("set application_name = '" + channel + "'; listen " + channel);
    AtomicLong probedAt = new AtomicLong(System.nanoTime());
    loops.every(
        Duration.ZERO,
        channel,
        () -> {
          if (System.nanoTime() - probedAt.get() > PROBE_EVERY.toNanos()) {
            probedAt.set(System.nanoTime());
            connection.list("select 1", row -> true);
          }
          PGNotification[] notices =
              connection.use(
                  open -> open.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS));
          if (notices.length > 0) {
            listener.accept(Stream.of(notices).map(PGNotification::getParameter).toList());
          }
        });
  }
}
