package org.quoridor.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.quoridor.cli.OperatorError;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.Folders;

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
    Uncheck.run(() -> PathUtils.copyDirectory(source, folder));
    return folder.resolve("quarkus-run.jar");
  }
}
