package org.quoridor.postgres;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.quoridor.cli.OperatorError;

/**
 * A backup as a ZIP file with a folder for each schema. In it are, in the order to load them, SQL
 * that makes the tables, each table's rows in COPY's text format, and SQL that adds the indexes. It
 * holds its own definitions, so any later release can load it and then migrate it.
 */
record ZipBackup(Path file) implements BackupFile {
  private static final String FORMAT = "Quoridor Server backup, format 1";
  private static final String ROWS = ".tsv";

  static ZipBackup of(Path file) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile())) {
      if (!FORMAT.equals(zip.getComment())) {
        throw new OperatorError(file + " is not a backup, or a newer release wrote it.");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (CheckedInputStream in =
            new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          in.transferTo(OutputStream.nullOutputStream());
          if (in.getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum of " + entry.getName());
          }
        }
      }
      return new ZipBackup(file);
    } catch (ZipException | EOFException e) {
      throw new OperatorError(file + " is damaged or cut short: " + e.getMessage() + ".", e);
    }
  }

  /** Writes the schemas as the connection's transaction sees them. */
  static void write(List<String> schemas, Connection connection, OutputStream out)
      throws SQLException, IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setComment(FORMAT);
      zip.setLevel(Deflater.BEST_SPEED);
      for (String schema : schemas) {
        Catalog catalog = new Catalog(connection, schema);
        writeScript(zip, schema + "/before-rows.sql", catalog.beforeRows());
        for (String table : catalog.tables()) {
          zip.putNextEntry(new ZipEntry(schema + "/" + table + ROWS));
          // The driver writes a row at a time, which compresses slowly.
          OutputStream rows = new BufferedOutputStream(zip, 1 << 16);
          copier(connection).copyOut("copy " + table + " to stdout", rows);
          rows.flush();
        }
        writeScript(zip, schema + "/after-rows.sql", catalog.afterRows());
      }
    }
  }

  private static void writeScript(ZipOutputStream zip, String name, List<String> statements)
      throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    for (String statement : statements) {
      zip.write((statement + ";\n").getBytes(StandardCharsets.UTF_8));
    }
  }

  @Override
  public void load(String schema, Connection connection) throws SQLException, IOException {
    String folder = schema + "/";
    try (ZipFile zip = new ZipFile(file.toFile());
        Statement sql = connection.createStatement()) {
      sql.setEscapeProcessing(false);
      for (ZipEntry entry : zip.stream().filter(it -> it.getName().startsWith(folder)).toList()) {
        String name = entry.getName().substring(folder.length());
        try (InputStream in = zip.getInputStream(entry)) {
          if (name.endsWith(ROWS)) {
            String table = name.substring(0, name.length() - ROWS.length());
            copier(connection).copyIn("copy " + table + " from stdin", in);
          } else {
            sql.execute(new String(in.readAllBytes(), StandardCharsets.UTF_8));
          }
        }
      }
    }
  }

  private static CopyManager copier(Connection connection) throws SQLException {
    return connection.unwrap(PGConnection.class).getCopyAPI();
  }
}
