package org.quoridor.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import org.quoridor.postgres.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Writes a consistent snapshot of all data, whether or not the server is running. */
@Command(
    name = "backup",
    description = "Write all data, as of one moment, to a new file. The server may be running.")
final class BackupCommand implements Runnable {
  @Mixin private DataDirectory data;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The file to write (default: a dated one in the current folder).")
  private Path file =
      Path.of("quoridor-" + Instant.now().toString().replaceAll("[-:]|\\.\\d+", "") + ".dump");

  @Override
  public void run() {
    Databases.requireOne();
    if (!Databases.exist(data)) {
      throw new OperatorError(
          "There is no server's data in " + data.root() + ": name its folder with --data.");
    }
    if (Files.exists(file)) {
      throw new OperatorError(file + " exists: choose another name.");
    }
    try (ResourceScope scope = new ResourceScope()) {
      Backups.write(
          data.tryLock(scope) ? Databases.shared(data, scope) : Databases.ofRunningServer(data),
          file);
    }
    System.out.println(
        "Backed up to "
            + file
            + ". It holds the signing key and password hashes: keep it private.");
  }
}
