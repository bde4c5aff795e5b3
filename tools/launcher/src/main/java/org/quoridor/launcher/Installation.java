package org.quoridor.launcher;

import java.nio.file.Files;
import java.nio.file.Path;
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

  static QuarkusApp app(Service service) {
    return Stream.of("lib/services/" + service, service + "/target/quarkus-app")
        .map(home()::resolve)
        .filter(folder -> Files.exists(folder.resolve(QuarkusApp.RUNNER)))
        .findFirst()
        .map(QuarkusApp::new)
        .orElseThrow(
            () -> new OperatorError(service + " is not built: run mvn package -DskipTests."));
  }
}
