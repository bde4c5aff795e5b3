package org.quoridor.postgres;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.quoridor.cli.OperatorError;

/** Backs up and restores all schemas, each way in one transaction. It needs only the driver. */
public final class Backups {
  /** How the name of a backup begins while it is being written. */
  static final String PARTIAL = ".partial";

  static final List<String> SCHEMAS =
      Stream.concat(Stream.of(Schemas.EVENTS), Schemas.SERVICES.stream()).toList();

  /** No time limits, values printed exactly, and every name printed with its schema. */
  private static final String SESSION =
      """
      select set_config(name, '0', false) from pg_settings where name in ('statement_timeout',
        'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout');
      set extra_float_digits = 3;
      set intervalstyle = postgres;
      set search_path = '';
      set check_function_bodies = off
      """;

  private Backups() {}

  /**
   * Writes one snapshot of every schema. The file appears only once it is whole, and only its owner
   * can read it.
   */
  public static void write(Login owner, Path file) {
    write(owner, file, bytes -> {});
  }

  /** {@code beforeWrite} is told the size of each block, and may throw to abandon the backup. */
  static void write(Login owner, Path file, IntConsumer beforeWrite) {
    Path partial = createBeside(file);
    try (Connection connection = connect(owner)) {
      beginSnapshot(connection);
      try (OutputStream out = open(partial, beforeWrite)) {
        ZipBackup.write(SCHEMAS, connection, out);
      }
      try (FileChannel written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(partial, file);
    } catch (SQLException | IOException e) {
      throw new OperatorError("The backup to " + file + " failed: " + oneLine(e), e);
    } finally {
      Folders.delete(partial);
    }
  }

  private static OutputStream open(Path file, IntConsumer beforeWrite) throws IOException {
    return new BufferedOutputStream(
        new ProxyOutputStream(Files.newOutputStream(file)) {
          @Override
          protected void beforeWrite(int bytes) {
            beforeWrite.accept(bytes);
          }
        },
        1 << 16);
  }

  private static Path createBeside(Path file) {
    try {
      return Files.createTempFile(file.toAbsolutePath().getParent(), PARTIAL, null);
    } catch (IOException e) {
      throw new OperatorError(
          "Cannot write " + file + ": choose a folder that exists and is yours.", e);
    }
  }

  /**
   * Locks the tables against migrations, though not against play, before the first query takes the
   * snapshot. A table that a migration rewrote after the snapshot would look empty.
   */
  private static void beginSnapshot(Connection connection) throws SQLException, IOException {
    for (String schema : SCHEMAS) {
      if (new Catalog(connection, schema).tables().isEmpty()) {
        throw new OperatorError(
            "There is no server's data in this database: the schema " + schema + " has no tables.");
      }
    }
    List<String> locked = tables(connection);
    connection.setAutoCommit(false);
    execute(connection, "set transaction isolation level repeatable read, read only");
    execute(connection, "lock " + String.join(", ", locked) + " in access share mode");
    if (!tables(connection).equals(locked)) {
      throw new OperatorError("A service is migrating its tables: back up when it has started.");
    }
    for (String schema : SCHEMAS) {
      List<String> unsupported = new Catalog(connection, schema).unsupported();
      if (!unsupported.isEmpty()) {
        throw new OperatorError(
            "A backup cannot hold %s: move what is not the server's out of the schema %s."
                .formatted(String.join(", ", unsupported), schema));
      }
    }
  }

  /** Restores into a database that has none of our tables, and leaves it so if it fails. */
  public static void restore(BackupFile backup, Login owner) {
    Schemas.provision(owner);
    try (Connection connection = connect(owner)) {
      connection.setAutoCommit(false);
      if (!tables(connection).isEmpty()) {
        throw new OperatorError(
            "There is a server's data here already: restore into a new --data directory or an"
                + " empty database.");
      }
      for (String schema : SCHEMAS) {
        // The schema's owner may be a role that init.sql made.
        execute(
            connection,
            "select set_config('role', pg_get_userbyid(nspowner), false) from pg_namespace"
                + " where nspname = '"
                + schema
                + "'");
        backup.load(schema, connection);
        if (new Catalog(connection, schema).tables().isEmpty()) {
          throw new OperatorError(
              backup.file()
                  + " is not a backup of this server: it lacks the schema "
                  + schema
                  + ".");
        }
      }
      connection.commit();
    } catch (SQLException | IOException e) {
      throw new OperatorError("Restoring " + backup.file() + " failed: " + oneLine(e), e);
    }
  }

  private static Connection connect(Login owner) throws SQLException {
    Connection connection = owner.connect();
    try {
      // The URL may set a socket timeout, and building an index can take longer.
      connection.setNetworkTimeout(Runnable::run, 0);
      execute(connection, SESSION);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  private static List<String> tables(Connection connection) throws SQLException {
    List<String> tables = new ArrayList<>();
    for (String schema : SCHEMAS) {
      tables.addAll(new Catalog(connection, schema).tables());
    }
    return tables;
  }

  private static void execute(Connection connection, String statements) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(statements);
    }
  }

  /** Only the first line, as the server's later ones can quote a row with a key or a hash. */
  private static String oneLine(Exception failure) {
    Throwable cause = failure.getCause() instanceof SQLException inner ? inner : failure;
    return String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
  }
}
