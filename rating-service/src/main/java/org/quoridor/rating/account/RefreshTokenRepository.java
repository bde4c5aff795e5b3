package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Retention;

/** Stores refresh tokens by their digests. */
@Singleton
class RefreshTokenRepository implements PanacheRepositoryBase<RefreshTokenEntity, String> {
  private final Event<Logins.Ended> observers;

  RefreshTokenRepository(Event<Logins.Ended> observers) {
    this.observers = observers;
  }

  boolean hasFamily(UUID family) {
    return count("family", family) > 0;
  }

  Optional<UUID> ownerOf(String hash) {
    return find("select accountId from RefreshTokenEntity where hash = ?1", hash)
        .project(UUID.class)
        .firstResultOptional();
  }

  void deleteFamily(UUID family) {
    delete("family", family);
    observers.fire(new Logins.Ended(family));
  }

  void deleteAllOf(UUID account) {
    delete("accountId", account);
  }

  void on(@Observes Retention retention) {
    retention.addRule("refresh_tokens", "expires_at < :old", Duration.ZERO);
  }
}
