package org.quoridor.launcher;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.ResourceScope;
import org.quoridor.postgres.Folders;

/**
 * Keeps each log in a folder small, with three older parts beside it. It copies a log and then
 * empties it, so the processes write straight to their files and never wait for the launcher.
 */
record LogRotator(Path folder, long maxBytes) {
  private static final long MAX_BYTES = 10 << 20;
  private static final int OLD_PARTS = 3;
  private static final Duration CHECK_EVERY = Duration.ofSeconds(10);

  static void start(DataDirectory data, ResourceScope scope) {
    LogRotator rotator = new LogRotator(data.logs(), MAX_BYTES);
    PeriodicTask.start("Rotating the logs", CHECK_EVERY, rotator::rotateFullLogs, scope);
  }

  void rotateFullLogs() {
    for (Path log : Folders.list(folder, "*.log")) {
      if (log.toFile().length() >= maxBytes) {
        Uncheck.accept(this::rotate, log);
      }
    }
  }

  private void rotate(Path log) throws IOException {
    // The oldest part is overwritten, which needs little new room on a disk that is nearly full.
    Path copy = part(log, OLD_PARTS);
    try (FileChannel from =
            FileChannel.open(log, StandardOpenOption.READ, StandardOpenOption.WRITE);
        FileChannel to =
            FileChannel.open(
                copy,
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING)) {
      // Of a log that is far over the limit only the end is kept: a whole copy could fill the disk.
      long position = Math.max(0, from.size() - 2 * maxBytes);
      while (position < from.size() && to.size() < 3 * maxBytes) {
        position += from.transferTo(position, maxBytes, to);
      }
      from.truncate(0);
    }
    Files.move(copy, part(log, 0), StandardCopyOption.REPLACE_EXISTING);
    for (int number = OLD_PARTS - 1; number >= 0; number--) {
      if (Files.exists(part(log, number))) {
        Files.move(part(log, number), part(log, number + 1));
      }
    }
  }

  private static Path part(Path log, int number) {
    return log.resolveSibling(log.getFileName() + "." + number);
  }
}
