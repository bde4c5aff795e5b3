package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Repository;

/**
 * Finds, counts and deletes imported games, in the caller's transaction. No replica caches them.
 */
@Singleton
public class ImportRepository extends Repository {

  public long countOf(UUID importer) {
    return sql.statement("select count(*) from games where kind = 'IMPORT' and host_id = :importer")
        .bind("importer", importer)
        .one(Long.class);
  }

  public Optional<UUID> find(UUID importer, UUID digest) {
    return sql.statement(
            "select id from games where kind = 'IMPORT' and host_id = :importer and import_digest ="
                + " :digest")
        .bind("importer", importer)
        .bind("digest", digest)
        .first(UUID.class);
  }

  public void setDigest(UUID id, UUID digest) {
    sql.statement("update games set import_digest = :digest where id = :id")
        .bind("digest", digest)
        .bind("id", id)
        .run();
  }

  /** Deletes an import with its review, if it is still there. */
  public void delete(UUID id) {
    // The lock keeps a review from being added between the statements.
    if (sql.statement("select from games where id = :id and kind = 'IMPORT' for update")
        .bind("id", id)
        .exists()) {
      sql.statement(
              """
              delete from reviews where game_id = :id;
              delete from participants where game_id = :id;
              delete from games where id = :id
              """)
          .bind("id", id)
          .run();
    }
  }

  /**
   * Removes the titles, dates and names. The new version stops a write of the old ones. False if
   * there is no import.
   */
  public boolean eraseDetailsOf(UUID importer) {
    return sql.statement(
                "update games set import_digest = null, title = null, played_on = null, seat_names"
                    + " = '{}', version = version + 1 where kind = 'IMPORT' and host_id ="
                    + " :importer")
            .bind("importer", importer)
            .run()
        > 0;
  }
}
