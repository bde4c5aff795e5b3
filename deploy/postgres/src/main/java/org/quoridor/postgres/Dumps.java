package org.quoridor.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Backups, made and read by PostgreSQL's own programs. */
public final class Dumps {
  private static final List<String> SCHEMAS =
      Stream.concat(Stream.of(Schemas.EVENTS), Schemas.SERVICES.stream()).toList();

  private Dumps() {}

  /**
   * Writes one snapshot of every schema. The file appears only once it is whole, and only its owner
   * can read it.
   */
  public static void write(Login owner, Path file) {
    try {
      Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), ".partial", null);
      try {
        List<String> arguments = new ArrayList<>(List.of("--format=custom", "--file=" + partial));
        SCHEMAS.forEach(schema -> arguments.add("--schema=" + schema));
        run(owner, "pg_dump", arguments);
        Files.move(partial, file);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new OperatorError(
          "Cannot write " + file + ": choose a folder that exists and is yours.", e);
    }
  }

  /** Restores into a database that has none of our tables, and leaves it so if it fails. */
  public static void restore(Path file, Login owner) {
    Schemas schemas = Schemas.provision(owner);
    if (tables(owner, SCHEMAS) > 0) {
      throw new OperatorError(
          "There is a server's data here already: restore into a new --data directory or an empty"
              + " database.");
    }
    try {
      for (String schema : SCHEMAS) {
        run(
            owner,
            "pg_restore",
            List.of(
                "--schema=" + schema,
                "--role=" + schemas.role(schema),
                "--no-owner",
                "--no-acl",
                "--single-transaction",
                file.toAbsolutePath().toString()));
        if (tables(owner, List.of(schema)) == 0) {
          throw new OperatorError(
              file + " is not a backup of this server: it lacks the schema " + schema + ".");
        }
      }
    } catch (OperatorError e) {
      query(owner, "drop schema " + String.join(", ", SCHEMAS) + " cascade");
      throw e;
    }
  }

  private static int tables(Login owner, List<String> schemas) {
    return query(
        owner,
        "select count(*) from pg_tables where schemaname in ('"
            + String.join("', '", schemas)
            + "')");
  }

  private static void run(Login owner, String program, List<String> arguments) {
    int major = query(owner, "select current_setting('server_version_num')::int / 10000");
    List<String> command =
        new ArrayList<>(
            List.of(
                Programs.client(program, major),
                "--no-password",
                "--dbname=" + owner.url().substring("jdbc:".length()),
                "--username=" + owner.user()));
    command.addAll(arguments);
    Processes.Result result = Processes.run(command, Map.of("PGPASSWORD", owner.password()));
    if (!result.succeeded()) {
      throw new OperatorError(program + " failed: " + result.summary());
    }
  }

  /** Runs a statement, and returns its number if it gives one. */
  private static int query(Login owner, String text) {
    try (Connection connection = owner.connect();
        Statement statement = connection.createStatement()) {
      return statement.execute(text) && statement.getResultSet().next()
          ? statement.getResultSet().getInt(1)
          : 0;
    } catch (SQLException e) {
      throw new OperatorError("The database did not answer: " + e.getMessage(), e);
    }
  }
}
