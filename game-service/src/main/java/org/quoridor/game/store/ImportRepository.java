package org.quoridor.game.store;

import jakarta.inject.Singleton;
import java.util.UUID;
import org.quoridor.platform.db.Sql;

/** Counts and deletes imported games, in the caller's transaction. No replica caches them. */
@Singleton
public class ImportRepository {
  private final Sql sql;

  ImportRepository(Sql sql) {
    this.sql = sql;
  }

  public long countOf(UUID importer) {
    return sql.number("select count(*) from games where kind = 'IMPORT' and host_id = ?", importer);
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
        "update games set title = null, played_on = null, seat_names = '{}', version = version + 1"
            + " where kind = 'IMPORT' and host_id = ?",
        importer);
  }
}
