package org.quoridor.platform.db;

import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.quoridor.platform.jobs.BackgroundJobs;

/**
 * PostgreSQL LISTEN/NOTIFY, to wake other processes. It is best effort, so listeners also poll.
 * NOTIFY takes a cluster-wide lock at commit: batch notifications, and send them outside other
 * work.
 */
@Singleton
public class PostgresNotifications {
  private static final int LISTEN_MILLIS = 500;

  /** Listening sends nothing, so only a query finds a connection that has died silently. */
  private static final Duration PROBE_EVERY = Duration.ofSeconds(5);

  private final Sql sql;
  private final BackgroundJobs jobs;

  PostgresNotifications(Sql sql, BackgroundJobs jobs) {
    this.sql = sql;
    this.jobs = jobs;
  }

  /**
   * Sends on a connection of its own, so that a busy pool delays nothing. It is for one thread, and
   * texts under 8,000 bytes.
   */
  public Consumer<String> sender(String channel) {
    DedicatedConnection connection = new DedicatedConnection("set application_name = 'notifier'");
    return text ->
        connection
            .statement("select pg_notify(:channel, :text)")
            .bind("channel", channel)
            .bind("text", text)
            .run();
  }

  /** Sends an empty notification on each channel. */
  public void wake(List<String> channels) {
    sql.statement("select pg_notify(channel, '') from unnest(:channels) as channel")
        .bind("channels", channels.toArray(String[]::new))
        .run();
  }

  /** Calls the listener, on a dedicated thread, with the payloads received since the last call. */
  public void listen(String channel, Consumer<List<String>> listener) {
    DedicatedConnection connection =
        new DedicatedConnection("set application_name = '" + channel + "'; listen " + channel);
    AtomicLong probedAt = new AtomicLong(System.nanoTime());
    jobs.repeat(
        channel,
        Duration.ZERO,
        () -> {
          if (System.nanoTime() - probedAt.get() > PROBE_EVERY.toNanos()) {
            probedAt.set(System.nanoTime());
            connection.statement("select 1").run();
          }
          PGNotification[] received =
              connection.use(
                  handle ->
                      handle
                          .getConnection()
                          .unwrap(PGConnection.class)
                          .getNotifications(LISTEN_MILLIS));
          if (received.length > 0) {
            listener.accept(Stream.of(received).map(PGNotification::getParameter).toList());
          }
        });
  }
}
