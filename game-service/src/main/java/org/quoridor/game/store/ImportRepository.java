package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.quoridor.platform.db.Sql;

/**
 * Finds, counts and deletes imported games, in the caller's transaction. No replica caches them.
 */
@Singleton
public class ImportRepository {
  private final Sql sql;

  ImportRepository(Sql sql) {
    this.sql = sql;
  }

  public long countOf(UUID importer) {
    return sql.number("select count(*) from games where kind = 'IMPORT' and host_id = ?", importer);
  }

  public Optional<UUID> find(UUID importer, UUID digest) {
    return sql.first(
        "select id from games where kind = 'IMPORT' and host_id = ? and import_digest = ?",
        row -> Sql.id(row, "id"),
        importer,
        digest);
  }

  public void setDigest(UUID id, UUID digest) {
    sql.run("update games set import_digest = ? where id = ?", digest, id);
  }

  /** Deletes an import with its review, if it is still there. */
  public void delete(UUID id) {
    // The lock keeps a review from being added between the statements.
    if (sql.exists("select from games where id = ? and kind = 'IMPORT' for update", id)) {
      sql.run("delete from reviews where game_id = ?", id);
      sql.run("delete from participants where game_id = ?", id);
      sql.run("delete from games where id = ?", id);
    }
  }

  /** Removes the titles, dates and names. The new version stops a write of the old ones. */
  public void eraseDetailsOf(UUID importer) {
    sql.run(
        "update games set import_digest = null, title = null, played_on = null, seat_names = '{}',"
            + " version = version + 1 where kind = 'IMPORT' and host_id = ?",
        importer);
  }
}
