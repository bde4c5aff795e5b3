package org.quoridor.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.quoridor.postgres.Backups;
import org.quoridor.postgres.OperatorError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Copies all data, as of one moment, whether or not the server is running. */
@Command(
    name = "backup",
    description = "Write all data, as of one moment, to a new file. The server may be running.")
final class BackupCommand implements Callable<Integer> {
  @Mixin private DataDirectory data;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "The file to write (default: a dated one in the current folder).")
  private Path file =
      Path.of("quoridor-" + Instant.now().toString().replaceAll("[-:]|\\.\\d+", "") + ".dump");

  @Override
  public Integer call() {
    Databases.requireOne();
    if (!Databases.exist(data)) {
      throw new OperatorError(
          "There is no server's data in " + data.root() + ": name its folder with --data.");
    }
    if (Files.exists(file)) {
      throw new OperatorError(file + " exists: choose another name.");
    }
    try (Lifetime lifetime = new Lifetime()) {
      Backups.write(
          data.tryLock(lifetime)
              ? Databases.shared(data, lifetime)
              : Databases.ofRunningServer(data),
          file);
    }
    System.out.println(
        "Backed up to "
            + file
            + ". It holds the signing key and password hashes: keep it private.");
    return 0;
  }
}
