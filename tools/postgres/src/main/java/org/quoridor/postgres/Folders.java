package org.quoridor.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/** File operations that throw no checked exceptions. */
public final class Folders {
  private Folders() {}

  /** A new folder that only its owner can enter. */
  public static Path temporary(String prefix) {
    return Uncheck.get(() -> Files.createTempDirectory(prefix));
  }

  public static String read(Path file) {
    return Uncheck.get(() -> Files.readString(file)).strip();
  }

  /** Replaces a file atomically and durably. Only its owner can read it. */
  public static void write(Path file, String text) {
    try {
      Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), ".partial", null);
      Files.writeString(partial, text + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Deletes a file, or a folder and all that it holds, if it exists. */
  public static void delete(Path path) {
    if (Files.exists(path)) {
      Uncheck.run(() -> PathUtils.delete(path));
    }
  }
}
