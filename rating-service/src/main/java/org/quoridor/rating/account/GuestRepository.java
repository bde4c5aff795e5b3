package org.quoridor.rating.account;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/** Marks and deletes the guests who can never return. */
@Singleton
class GuestRepository extends Repository {
  private static final String UNANNOUNCED =
      "kind = 'GUEST' and status <> 'ERASED' and not abandonment_announced";
  private static final String BATCH = "limit 1000 for update skip locked";

  /** Marks a batch of the guests who have no valid refresh token. */
  void markAbandoned(Instant createdBefore, Instant now) {
    sql.statement(
            """
            update accounts set abandoned_at = :now where id in (
              select id from accounts where %s and created_at < :createdBefore and abandoned_at is null
                and not exists (select from refresh_tokens where account_id = accounts.id and expires_at > :now) %s)
            """
                .formatted(UNANNOUNCED, BATCH))
        .bind("now", now)
        .bind("createdBefore", createdBefore)
        .run();
  }

  /** Marks a batch as announced, and returns it. */
  List<UUID> announce(Instant abandonedBefore) {
    return sql.statement(
            """
            update accounts set abandonment_announced = true
            where id in (select id from accounts where %s and abandoned_at < :before %s) returning id
            """
                .formatted(UNANNOUNCED, BATCH))
        .bind("before", abandonedBefore)
        .list(UUID.class);
  }

  /** False if the account is not an announced guest's. */
  boolean delete(UUID id) {
    boolean found =
        sql.statement(
                "select from accounts where id = :id and kind = 'GUEST' and abandonment_announced"
                    + " for update")
            .bind("id", id)
            .exists();
    if (found) {
      sql.statement(
              """
              delete from refresh_tokens where account_id = :id;
              delete from name_shapes where account_id = :id;
              delete from accounts where id = :id
              """)
          .bind("id", id)
          .run();
    }
    return found;
  }
}
