package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;

/** Stores the signing keys. */
@Singleton
@Transactional
class SigningKeyRepository implements PanacheRepositoryBase<SigningKeyEntity, String> {
  SigningKeyEntity current() {
    return find("retiredAt is null").singleResult();
  }

  /** The current key, and then at most so many retired ones, the latest first. */
  List<SigningKeyEntity> withRetired(int count) {
    return find("order by retiredAt desc nulls first, id").range(0, count).list();
  }

  void retireCurrent(Instant now) {
    update("retiredAt = ?1, jwk = null where retiredAt is null", now);
  }
}
