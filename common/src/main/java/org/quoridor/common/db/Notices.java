package org.quoridor.common.db;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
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
    OwnConnection connection = new OwnConnection("listen " + channel);
    loops.every(
        Duration.ZERO,
        channel,
        () -> {
          PGNotification[] notices =
              connection.use(
                  open -> open.unwrap(PGConnection.class).getNotifications(LISTEN_MILLIS));
          if (notices.length > 0) {
            listener.accept(Stream.of(notices).map(PGNotification::getParameter).toList());
          }
        });
  }
}
