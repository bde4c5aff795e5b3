package org.quoridor.release;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/**
 * Compresses a tar file, and stores each repeated jar as a hard link to its first copy. Unpacked,
 * every program still has all its jars in its own folder.
 */
public final class DeduplicatingCompressor {
  private static final int BUFFER_BYTES = 1 << 16;

  private DeduplicatingCompressor() {}

  /** Replaces the named tar file by one whose name ends in {@code .gz}. */
  public static void main(String[] arguments) throws IOException {
    Path tar = Path.of(arguments[0]);
    Map<String, String> firstCopies = new HashMap<>();
    try (TarArchiveInputStream in =
            new TarArchiveInputStream(new BufferedInputStream(Files.newInputStream(tar)));
        TarArchiveOutputStream out =
            new TarArchiveOutputStream(
                new GZIPOutputStream(Files.newOutputStream(Path.of(tar + ".gz")), BUFFER_BYTES))) {
      out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      out.setBigNumberMode(TarArchiveOutputStream.BIGNUMBER_POSIX);
      for (TarArchiveEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] content = in.readAllBytes();
        String first =
            entry.getName().endsWith(".jar")
                ? firstCopies.putIfAbsent(DigestUtils.sha256Hex(content), entry.getName())
                : null;
        if (first == null) {
          out.putArchiveEntry(entry);
          out.write(content);
        } else {
          TarArchiveEntry link = new TarArchiveEntry(entry.getName(), TarConstants.LF_LINK);
          link.setLinkName(first);
          link.setModTime(entry.getModTime());
          out.putArchiveEntry(link);
        }
        out.closeArchiveEntry();
      }
    }
    Files.delete(tar);
  }
}
