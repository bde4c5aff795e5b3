package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/**
 * The addresses and devices from which each account has logged in. From these the owner can still
 * log in while others exhaust the account's wrong-password limit. Only digests are stored.
 */
@Singleton
@Transactional
class KnownLoginRepository extends Repository
    implements PanacheRepositoryBase<KnownLoginEntity, KnownLoginEntity.Key> {
  private static final int KEPT_PER_ACCOUNT = 50;
  private static final Duration KEPT_FOR = Duration.ofDays(365);

  /**
   * Where a request comes from.
   *
   * @param deviceToken what an earlier login gave the device, if it sent one
   */
  record Client(String address, @Nullable String deviceToken) {}

  void on(@Observes Retention retention) {
    retention.addRule("known_logins", "used_at < :old", KEPT_FOR);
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
    list("accountId = ?1 order by usedAt desc", account).stream()
        .skip(KEPT_PER_ACCOUNT)
        .forEach(this::delete);
  }

  void forget(UUID account) {
    delete("accountId", account);
  }

  private boolean knows(UUID account, String source) {
    return findByIdOptional(new KnownLoginEntity.Key(account, Secrets.digest(account + source)))
        .isPresent();
  }

  private void store(UUID account, String source) {
    KnownLoginEntity login = new KnownLoginEntity();
    login.accountId = account;
    login.digest = Secrets.digest(account + source);
    login.usedAt = clock.now();
    getEntityManager().merge(login);
  }
}
