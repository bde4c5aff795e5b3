package org.quoridor.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.quoridor.cli.OperatorError;

/** The migrations that each schema has had, each by its path in a jar. */
public record MigrationHistory(Map<String, Set<String>> applied) {
  /** Empty until every schema has been set up, since there is nothing to lose before that. */
  public static Optional<MigrationHistory> read(Login owner) {
    try (Connection connection = owner.connect()) {
      Map<String, Set<String>> applied = new HashMap<>();
      for (String schema : Backups.SCHEMAS) {
        applied.put(schema, Set.copyOf(new Catalog(connection, schema).migrations()));
      }
      return Optional.of(new MigrationHistory(applied))
          .filter(history -> applied.values().stream().noneMatch(Set::isEmpty));
    } catch (SQLException e) {
      throw new OperatorError(
          "Cannot read the migrations as %s: %s".formatted(owner, e.getMessage()), e);
    }
  }

  public boolean has(String schema, String migration) {
    return applied.getOrDefault(schema, Set.of()).contains(migration);
  }
}
