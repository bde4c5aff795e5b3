package org.quoridor.postgres;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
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

  /** Has everything in a folder written to the disk, so that it survives a power cut. */
  public static void sync(Path folder) {
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.filter(it -> !Files.isSymbolicLink(it)).toList()) {
        try (FileChannel written = FileChannel.open(path)) {
          written.force(true);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The entries of a folder whose names match a glob. A folder that does not exist has none. */
  public static List<Path> list(Path folder, String glob) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      return StreamSupport.stream(entries.spliterator(), false).toList();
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
