package org.quoridor.rating.account;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.common.db.Loops;
import org.quoridor.common.db.ServerClock;
import org.quoridor.common.db.Sql;

/**
 * The addresses and devices from which each account has logged in. From these its owner still gets
 * in while strangers use up its allowance of wrong passwords. Only digests are stored.
 */
@Singleton
class KnownLogins {
  private static final int KEPT_PER_ACCOUNT = 50;
  private static final Duration KEPT_FOR = Duration.ofDays(365);

  private final Sql sql;
  private final ServerClock clock;

  KnownLogins(Sql sql, ServerClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /**
   * Where a request comes from.
   *
   * @param deviceToken what an earlier login gave the device, if it sent one
   */
  record Client(String address, @Nullable String deviceToken) {}

  void start(@Observes StartupEvent event, Loops loops) {
    loops.every(
        Duration.ofMinutes(10),
        "old-logins",
        () ->
            sql.run(
                "delete from known_logins where ctid = any(array(select ctid from known_logins"
                    + " where used_at < ? limit 20000))",
                clock.now().minus(KEPT_FOR)));
  }

  boolean knowsAddress(UUID account, Client client) {
    return knows(account, "address " + client.address());
  }

  boolean knowsDevice(UUID account, Client client) {
    return client.deviceToken() != null && knows(account, "device " + client.deviceToken());
  }

  /**
   * Remembers the address and the device of a locked account, and returns the device's token. A
   * device keeps the one that it sent, so one token serves all the accounts that share the device.
   */
  String remember(UUID account, Client client) {
    String token =
        Optional.ofNullable(client.deviceToken())
            .filter(sent -> sent.matches("[\\w-]{32}"))
            .orElseGet(() -> Secrets.random(24));
    store(account, "device " + token);
    rememberAddress(account, client.address());
    return token;
  }

  void rememberAddress(UUID account, String address) {
    store(account, "address " + address);
    sql.run(
        """
        delete from known_logins where account_id = ? and digest in (
          select digest from known_logins where account_id = ? order by used_at desc offset ?)
        """,
        account,
        account,
        KEPT_PER_ACCOUNT);
  }

  void forget(UUID account) {
    sql.run("delete from known_logins where account_id = ?", account);
  }

  private boolean knows(UUID account, String source) {
    return sql.exists(
        "select from known_logins where account_id = ? and digest = ?",
        account,
        Secrets.digest(account + source));
  }

  private void store(UUID account, String source) {
    sql.run(
        "insert into known_logins values (?, ?, ?) on conflict (account_id, digest) do update set"
            + " used_at = excluded.used_at",
        account,
        Secrets.digest(account + source),
        clock.now());
  }
}
