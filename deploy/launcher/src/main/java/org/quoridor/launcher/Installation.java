package org.quoridor.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.OperatorError;

/** Where the built services are: in a release archive, or in a checkout. */
public final class Installation {
  /** The system property that names the folder of {@code ./quoridor}. */
  public static final String HOME = "quoridor.home";

  private Installation() {}

  public static Path home() {
    return Path.of(System.getProperty(HOME, ".")).toAbsolutePath().normalize();
  }

  /**
   * Copies a service into a folder and returns its jar, so that a new build cannot change it while
   * it runs.
   */
  static Path stage(Service service, Path folder) {
    Path source =
        Stream.of("lib/" + service, service + "/target/quarkus-app")
            .map(home()::resolve)
            .filter(app -> Files.exists(app.resolve("quarkus-run.jar")))
            .findFirst()
            .orElseThrow(
                () -> new OperatorError(service + " is not built: run mvn package -DskipTests."));
    Folders.delete(folder);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(source.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return folder.resolve("quarkus-run.jar");
  }
}
