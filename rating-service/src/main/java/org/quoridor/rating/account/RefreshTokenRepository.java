package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Stores refresh tokens by their digests. */
@Singleton
class RefreshTokenRepository implements PanacheRepositoryBase<RefreshTokenEntity, String> {
  Optional<UUID> ownerOf(String hash) {
    return find("select accountId from RefreshTokenEntity where hash = ?1", hash)
        .project(UUID.class)
        .firstResultOptional();
  }

  void deleteFamily(UUID family) {
    delete("family", family);
  }

  void deleteAllOf(UUID account) {
    delete("accountId", account);
  }

  void deleteExpired(Instant now) {
    delete(
        "hash in (select hash from RefreshTokenEntity where expiresAt < ?1 order by expiresAt limit"
            + " 20000)",
        now);
  }
}
