package org.quoridor.launcher;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.MigrationHistory;
import org.quoridor.postgres.Schemas;

/** The migrations in the built services' jars. */
final class Migrations {
  /** The folders are those of {@code quarkus.flyway.locations}. */
  private static final Pattern FILE = Pattern.compile("db/(common|migration|events)/.+\\.sql");

  private Migrations() {}

  /** Whether starting the services would migrate a database with this history. */
  static boolean pending(MigrationHistory history) {
    return Stream.of(Service.values())
        .anyMatch(
            service ->
                Installation.app(service).ownJars().stream()
                    .anyMatch(jar -> pending(history, service, jar)));
  }

  static boolean pending(MigrationHistory history, Service service, Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(entry -> FILE.matcher(entry.getName()))
          .filter(Matcher::matches)
          .anyMatch(
              file ->
                  !history.has(
                      file.group(1).equals(Schemas.EVENTS) ? Schemas.EVENTS : service.key(),
                      file.group()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
