package org.quoridor.launcher;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

  private record Content(long size, long checksum) {}

  private interface EntryVisitor {
    void visit(JarFile jar, JarEntry entry) throws IOException;
  }

  /** Writes those of the wanted files that are the same on every class path. */
  static void write(Path file, Collection<List<Path>> classPaths, Set<String> wanted)
      throws IOException {
    Set<String> shared = new HashSet<>(wanted);
    Map<String, Content> first = new HashMap<>();
    for (List<Path> classPath : classPaths) {
      Map<String, Content> own = new HashMap<>();
      visit(
          classPath,
          shared,
          (jar, entry) -> own.put(entry.getName(), new Content(entry.getSize(), entry.getCrc())));
      own.forEach(first::putIfAbsent);
      shared.removeIf(
          name -> !own.containsKey(name) || !Objects.equals(own.get(name), first.get(name)));
    }
    try (ZipOutputStream out =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.setLevel(Deflater.NO_COMPRESSION);
      visit(
          classPaths.iterator().next(),
          shared,
          (jar, entry) -> {
            out.putNextEntry(new ZipEntry(entry.getName()));
            try (InputStream in = jar.getInputStream(entry)) {
              in.transferTo(out);
            }
          });
    }
  }

  /** Visits the entry that the JVM would find for each name. */
  private static void visit(List<Path> classPath, Set<String> names, EntryVisitor visitor)
      throws IOException {
    Set<String> left = new HashSet<>(names);
    for (Path path : classPath) {
      try (JarFile jar = new JarFile(path.toFile(), false, ZipFile.OPEN_READ, Runtime.version())) {
        // The JVM refuses a package that has both signed and unsigned classes.
        boolean signed = jar.stream().anyMatch(entry -> entry.getName().endsWith(".SF"));
        for (JarEntry entry : jar.versionedStream().toList()) {
          if (left.remove(entry.getName()) && !signed) {
            visitor.visit(jar, entry);
          }
        }
      }
    }
  }
}
