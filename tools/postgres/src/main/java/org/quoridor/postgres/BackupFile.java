package org.quoridor.postgres;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import org.quoridor.cli.OperatorError;

/** A backup to restore, in the format of this release or of the first. */
public sealed interface BackupFile permits ZipBackup, PgDumpBackup {
  /** Detects a file's format, and rejects one that cannot be restored here. */
  static BackupFile of(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new OperatorError("There is no file " + file + ".");
    }
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(5), StandardCharsets.US_ASCII);
      if (start.equals("PGDMP")) {
        return PgDumpBackup.of(file);
      }
      if (start.startsWith("PK")) {
        return ZipBackup.of(file);
      }
      throw new OperatorError(file + " is not a backup: name a file that ./quoridor backup wrote.");
    } catch (IOException e) {
      throw new OperatorError("Cannot read " + file + ": " + e, e);
    }
  }

  Path file();

  /** Fills an empty schema, in the connection's transaction and as its current role. */
  void load(String schema, Connection connection) throws SQLException, IOException;
}
