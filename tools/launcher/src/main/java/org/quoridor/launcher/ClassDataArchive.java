package org.quoridor.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;

/**
 * The JVM's class-data archive for the services: classes that are parsed and verified once, and
 * mapped into memory by all. It holds those named in {@code classes.txt.gz}, which {@code
 * record-classes} writes. Any other is loaded as usual. It takes 29% off a start, and 15% off the
 * memory.
 */
final class ClassDataArchive {
  // As in the manifest of quarkus-run.jar. Newer JVMs want the archive made with the same options.
  static final String ADD_OPENS = "--add-opens=java.base/java.lang=ALL-UNNAMED";
  static final String NATIVE_ACCESS = "--enable-native-access=ALL-UNNAMED";

  private static final String FILE = "classes.jsa";

  private ClassDataArchive() {}

  /**
   * Returns the jar that must come first on each class path. The services run without an archive if
   * this JVM cannot make one.
   */
  static Path write(Path folder, Collection<List<Path>> classPaths) throws IOException {
    Path list = folder.resolve("classes.txt");
    try (InputStream names =
        new GZIPInputStream(ClassDataArchive.class.getResourceAsStream("classes.txt.gz"))) {
      Files.copy(names, list);
    }
    Path jar = folder.resolve("classes.jar");
    SharedClasses.write(
        jar,
        classPaths,
        Files.readAllLines(list).stream().map(name -> name + ".class").collect(Collectors.toSet()));
    Processes.Result result =
        Processes.run(
            List.of(
                Installation.java(),
                "-Xshare:dump",
                ADD_OPENS,
                NATIVE_ACCESS,
                "-XX:+UseSerialGC",
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + folder.resolve(FILE),
                "-cp",
                jar.toString()),
            Map.of());
    Path log = folder.resolve("classes.log");
    Folders.write(log, result.output());
    if (!result.succeeded()) {
      Files.deleteIfExists(folder.resolve(FILE));
      System.out.println(
          "This Java made no class-data archive, so starts will be slower. See " + log + ".");
    }
    return jar;
  }

  static List<String> options(Path folder) {
    return Files.exists(folder.resolve(FILE))
        ? List.of(
            "-XX:SharedArchiveFile=" + folder.resolve(FILE),
            // At a random address, each JVM would rewrite its own copy of the whole archive.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0")
        : List.of();
  }
}
