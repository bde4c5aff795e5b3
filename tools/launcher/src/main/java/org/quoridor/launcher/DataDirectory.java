package org.quoridor.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;
import org.quoridor.cli.ResourceScope;
import picocli.CommandLine.Option;

/** The folder that holds all of one server's data, logs and process ids. */
final class DataDirectory {
  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "The data directory (default: data, beside this command).")
  private Path root = Installation.home().resolve("data");

  Path root() {
    return root.toAbsolutePath().normalize();
  }

  Path run() {
    return root().resolve("run");
  }

  Path run(String file) {
    return run().resolve(file);
  }

  Path logs() {
    return root().resolve("logs");
  }

  Path log(String name) {
    return logs().resolve(name + ".log");
  }

  /** Locks the directory. The operating system releases the lock however the process ends. */
  void lock(ResourceScope scope) {
    if (!tryLock(scope)) {
      throw new OperatorError(
          "The data directory %s is in use by another server: stop that one, or choose another with --data."
              .formatted(root()));
    }
  }

  boolean tryLock(ResourceScope scope) {
    try {
      // It holds the signing key and password hashes.
      var owner =
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
      Files.createDirectories(run(), owner);
      Files.createDirectories(logs(), owner);
      FileChannel file =
          FileChannel.open(run("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      return scope.open(() -> file, opened -> Uncheck.run(opened::close)).tryLock() != null;
    } catch (IOException e) {
      throw new OperatorError(
          "Cannot write to the data directory %s: choose another with --data.".formatted(root()),
          e);
    }
  }
}
