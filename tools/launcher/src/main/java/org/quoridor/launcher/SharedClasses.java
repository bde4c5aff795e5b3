package org.quoridor.launcher;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Collects the classes that are the same in every service into one jar, which goes first on their
 * class paths. JVMs can share a class-data archive only for such a common start.
 */
final class SharedClasses {
  private SharedClasses() {}

  /** Writes those of the wanted files that every class path resolves to the same bytes. */
  static void write(Path jar, Collection<List<Path>> classPaths, Set<String> wanted)
      throws IOException {
    Map<String, byte[]> shared = null;
    for (List<Path> classPath : classPaths) {
      Map<String, byte[]> own = read(classPath, wanted);
      if (shared == null) {
        shared = own;
      }
      shared.entrySet().removeIf(file -> !Arrays.equals(file.getValue(), own.get(file.getKey())));
    }
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> file : Objects.requireNonNull(shared).entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue());
      }
    }
  }

  private static Map<String, byte[]> read(List<Path> classPath, Set<String> wanted)
      throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path path : classPath) {
      try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
        // The JVM refuses a package that has both signed and unsigned classes.
        if (jar.stream().anyMatch(entry -> entry.getName().endsWith(".SF"))) {
          continue;
        }
        for (JarEntry entry : jar.versionedStream().toList()) {
          if (wanted.contains(entry.getName()) && !files.containsKey(entry.getName())) {
            files.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
          }
        }
      }
    }
    return files;
  }
}
