package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Stores API tokens. */
@Singleton
class ApiTokenRepository implements PanacheRepositoryBase<ApiTokenEntity, UUID> {
  List<ApiTokenEntity> newestOf(UUID account) {
    return list("accountId = ?1 order by createdAt desc", account);
  }

  Optional<UUID> ownerOf(String hash) {
    return find("select accountId from ApiTokenEntity where hash = ?1", hash)
        .project(UUID.class)
        .firstResultOptional();
  }

  /** False if there is no such token. */
  boolean markUsed(String hash, Instant now) {
    return update("lastUsedAt = ?1 where hash = ?2", now, hash) > 0;
  }

  void deleteAllOf(UUID account) {
    delete("accountId", account);
  }
}
