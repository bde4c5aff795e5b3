package org.quoridor.postgres;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Pattern;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;
import org.quoridor.cli.OperatorError;

/**
 * A backup in pg_dump's custom format, which the first release wrote. pg_restore only turns it into
 * SQL and never connects, so its version need not suit the server's.
 */
record PgDumpBackup(Path file, String pgRestore) implements BackupFile {
  private static final Pattern COPY = Pattern.compile("COPY .* FROM stdin;");

  /** Commands for psql, and settings that an older server or the driver would refuse. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "\\\\(un)?restrict .*|SET transaction_timeout = .*|SET client_encoding = 'SQL_ASCII';");

  static PgDumpBackup of(Path file) {
    return Programs.newest("pg_restore")
        .map(programs -> new PgDumpBackup(file, programs.path("pg_restore")))
        .orElseThrow(
            () ->
                new OperatorError(
                    file
                        + " was written by pg_dump, and reading it needs pg_restore: install"
                        + " PostgreSQL's client programs."));
  }

  @Override
  public void load(String schema, Connection connection) throws SQLException, IOException {
    Path errors = Files.createTempFile("pg_restore", ".log");
    try {
      Process process =
          new ProcessBuilder(
                  pgRestore,
                  "--schema=" + schema,
                  "--no-owner",
                  "--no-acl",
                  "--file=-",
                  file.toAbsolutePath().toString())
              .redirectError(errors.toFile())
              .start();
      // If the script fails, closing its pipe ends pg_restore.
      try (BufferedReader script = process.inputReader(StandardCharsets.UTF_8)) {
        run(script, connection, () -> checkExit(process, errors));
      }
    } finally {
      Files.delete(errors);
    }
  }

  /**
   * Runs the script. {@code checkWhole} throws if pg_restore failed, before truncated SQL can run.
   */
  private static void run(BufferedReader script, Connection connection, Runnable checkWhole)
      throws SQLException, IOException {
    try (Statement sql = connection.createStatement()) {
      sql.setEscapeProcessing(false);
      StringBuilder statements = new StringBuilder();
      for (String line = script.readLine(); line != null; line = script.readLine()) {
        if (COPY.matcher(line).matches()) {
          sql.execute(statements.toString());
          statements.setLength(0);
          copyRows(line, script, connection, checkWhole);
        } else if (!LEFT_OUT.matcher(line).matches()) {
          statements.append(line).append('\n');
        }
      }
      checkWhole.run();
      sql.execute(statements.toString());
    }
  }

  private static void copyRows(
      String command, BufferedReader script, Connection connection, Runnable checkWhole)
      throws SQLException, IOException {
    try (Writer rows =
        new OutputStreamWriter(
            new PGCopyOutputStream(connection.unwrap(PGConnection.class), command),
            StandardCharsets.UTF_8)) {
      for (String row = script.readLine(); row != null; row = script.readLine()) {
        if (row.equals("\\.")) {
          return;
        }
        rows.append(row).append('\n');
      }
      checkWhole.run();
    }
  }

  private void checkExit(Process process, Path errors) {
    Processes.Result result =
        new Processes.Result(process.onExit().join().exitValue(), Folders.read(errors));
    if (!result.succeeded()) {
      throw new OperatorError(
          "%s cannot read %s, which is damaged or needs newer client programs: %s"
              .formatted(pgRestore, file, result.summary()));
    }
  }
}
