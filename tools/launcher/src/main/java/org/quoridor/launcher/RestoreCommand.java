package org.quoridor.launcher;

import java.nio.file.Path;
import org.quoridor.cli.ResourceScope;
import org.quoridor.postgres.BackupFile;
import org.quoridor.postgres.Backups;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Fills an empty data directory, or an empty external database, from a backup. */
@Command(
    name = "restore",
    description = "Fill a new data directory from a backup. It overwrites nothing.")
final class RestoreCommand implements Runnable {
  @Mixin private DataDirectory data;

  @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
  private Path file;

  @Override
  public void run() {
    Databases.requireOne();
    BackupFile backup = BackupFile.of(file);
    try (ResourceScope scope = new ResourceScope()) {
      data.lock(scope);
      Backups.restore(backup, Databases.shared(data, scope));
    }
    System.out.println("Restored. Start the server with: ./quoridor up --data " + data.root());
  }
}
