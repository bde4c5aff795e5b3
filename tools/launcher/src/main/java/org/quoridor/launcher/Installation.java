package org.quoridor.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.quoridor.cli.OperatorError;
import org.quoridor.gateway.Service;

/** Where the built services are: in a release archive, or in a checkout. */
public final class Installation {
  /** The system property that names the folder of {@code ./quoridor}. */
  public static final String HOME = "quoridor.home";

  private Installation() {}

  public static Path home() {
    return Path.of(System.getProperty(HOME, ".")).toAbsolutePath().normalize();
  }

  static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** A service's jars, in the order in which Quarkus searches them. */
  static List<Path> jars(Service service) {
    Path app =
        Stream.of("lib/" + service, service + "/target/quarkus-app")
            .map(home()::resolve)
            .filter(folder -> Files.exists(folder.resolve("quarkus-run.jar")))
            .findFirst()
            .orElseThrow(
                () -> new OperatorError(service + " is not built: run mvn package -DskipTests."));
    return Stream.of("quarkus", "app", "lib/boot", "lib/main")
        .flatMap(part -> filesUnder(app.resolve(part)).stream())
        .filter(file -> file.toString().endsWith(".jar"))
        .toList();
  }

  static List<Path> filesUnder(Path folder) {
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
