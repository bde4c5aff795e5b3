package org.quoridor.rating.account;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Repository;
import org.quoridor.platform.db.Retention;

/** Finds the invitations that are still good. */
@Singleton
class InvitationRepository extends Repository
    implements PanacheRepositoryBase<InvitationEntity, UUID> {
  Optional<InvitationEntity> withCode(String hash) {
    return find("codeHash = ?1 and usesLeft > 0 and expiresAt > ?2", hash, clock.now())
        .firstResultOptional();
  }

  List<InvitationEntity> newestFirst() {
    return list("usesLeft > 0 and expiresAt > ?1 order by createdAt desc", clock.now());
  }

  /** False if it has been used up or revoked. */
  boolean takeUse(UUID id) {
    return update("usesLeft = usesLeft - 1 where id = ?1 and usesLeft > 0", id) > 0;
  }

  void on(@Observes Retention retention) {
    retention.addRule("invitations", "expires_at < :old", Duration.ZERO);
  }
}
