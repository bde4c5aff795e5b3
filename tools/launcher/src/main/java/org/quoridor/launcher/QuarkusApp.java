package org.quoridor.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;

/**
 * The folder of one built service. Only the jars that its build lists count, since a release that
 * is unpacked over another leaves the old one's jars beside its own.
 */
record QuarkusApp(Path folder) {
  static final String RUNNER = "quarkus-run.jar";

  private static final String LIBRARIES = "quarkus-app-dependencies.txt";

  /** The class path: generated classes, the service's own, and then its libraries. */
  List<Path> jars() {
    List<Path> jars = new ArrayList<>();
    jars.add(folder.resolve("quarkus/generated-bytecode.jar"));
    jars.add(folder.resolve("quarkus/transformed-bytecode.jar"));
    try (JarFile runner = new JarFile(folder.resolve(RUNNER).toFile())) {
      Attributes manifest = runner.getManifest().getMainAttributes();
      jars.add(
          folder.resolve(
              "app/%s-%s.jar"
                  .formatted(
                      manifest.getValue(Attributes.Name.IMPLEMENTATION_TITLE),
                      manifest.getValue(Attributes.Name.IMPLEMENTATION_VERSION))));
      List<Path> boot =
          Stream.of(manifest.getValue(Attributes.Name.CLASS_PATH).strip().split(" "))
              .map(folder::resolve)
              .toList();
      Files.readAllLines(folder.resolve(LIBRARIES)).stream()
          .map(QuarkusApp::fileName)
          .map(name -> folder.resolve("lib/boot").resolve(name))
          .map(jar -> boot.contains(jar) ? jar : folder.resolve("lib/main/" + jar.getFileName()))
          .sorted()
          .forEach(jars::add);
    } catch (IOException e) {
      throw incomplete(e.toString());
    }
    for (Path jar : jars) {
      if (!Files.isRegularFile(jar)) {
        throw incomplete(folder.relativize(jar) + " is missing");
      }
    }
    return jars;
  }

  /** The jars that are built from this project. */
  List<Path> ownJars() {
    return jars().stream()
        .filter(
            jar ->
                jar.startsWith(folder.resolve("app"))
                    || jar.getFileName().toString().startsWith("org.quoridor."))
        .toList();
  }

  /** The name that Quarkus gives the jar of {@code group:artifact:classifier:type:version}. */
  private static String fileName(String coordinates) {
    String[] parts = coordinates.split(":", -1);
    String classifier = parts[2].isEmpty() ? "" : "-" + parts[2];
    return "%s.%s-%s%s.%s".formatted(parts[0], parts[1], parts[4], classifier, parts[3]);
  }

  private OperatorError incomplete(String cause) {
    return new OperatorError(
        "%s is incomplete (%s): unpack the release again, or build it again."
            .formatted(folder, cause));
  }
}
