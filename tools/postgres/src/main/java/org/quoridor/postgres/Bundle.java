package org.quoridor.postgres;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.quoridor.cli.OperatorError;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL that comes from Maven, for machines that have none installed. */
final class Bundle {
  /** A data directory opens only with the major version that made it, so this must stay. */
  static final int MAJOR = 17;

  /** The file in an unpacked copy that says which archive it came from. */
  static final String CHECKSUM = "archive.sha256";

  private Bundle() {}

  /**
   * Unpacks it, unless this very archive was unpacked before, and returns its bin folder. So a
   * release with a minor update of PostgreSQL replaces the last release's copy.
   */
  static Path unpack(Path folder) {
    try (InputStream archive = archive()) {
      String checksum = DigestUtils.sha256Hex(archive);
      Path recorded = folder.resolve(CHECKSUM);
      if (!Files.exists(recorded) || !Folders.read(recorded).equals(checksum)) {
        Folders.delete(recorded);
        Folders.delete(folder);
        extract(folder);
        Folders.sync(folder);
        Folders.write(recorded, checksum);
      }
      return folder.resolve("bin");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void extract(Path folder) throws IOException {
    try (TarArchiveInputStream tar =
        new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive())))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path target = folder.resolve(entry.getName());
        Files.createDirectories(entry.isDirectory() ? target : target.getParent());
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(target, Path.of(entry.getLinkName()));
        } else if (!entry.isDirectory()) {
          Files.copy(tar, target);
          Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
      }
    }
  }

  /** Returns the bin folder if its programs can run on this machine. */
  static Path checkRuns(Path bin) {
    // Through sh, which turns a program that cannot be started into a message.
    Processes.Result result =
        Processes.run(
            List.of("sh", "-c", "\"$0\" --version", bin.resolve("postgres").toString()), Map.of());
    if (!result.succeeded()) {
      throw new OperatorError(
          "The bundled PostgreSQL cannot run here. It needs macOS or Linux with glibc (not musl, as"
              + " on Alpine), and a data directory that allows programs. Install PostgreSQL 15 or"
              + " later, or set QUORIDOR_DATABASE_URL. The error was: "
              + result.summary());
    }
    return bin;
  }

  // The build puts only this platform's archive on the class path.
  private static InputStream archive() {
    return Stream.of("linux-x86_64", "linux-arm_64", "darwin-x86_64", "darwin-arm_64")
        .map(platform -> Bundle.class.getResourceAsStream("/postgres-" + platform + ".txz"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(
            () -> new OperatorError("No PostgreSQL was found: install version 15 or later."));
  }
}
