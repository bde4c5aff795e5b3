package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.gateway.Service;
import org.quoridor.postgres.MigrationHistory;

class QuarkusAppTest {
  private static final List<String> LISTED =
      List.of(
          "quarkus/generated-bytecode.jar",
          "quarkus/transformed-bytecode.jar",
          "app/game-service-2.0.jar",
          "lib/boot/org.logs.core-3.jar",
          "lib/main/io.net.epoll-4-linux.jar",
          "lib/main/org.quoridor.platform-2.0.jar");

  @TempDir Path folder;

  private Path jar(String name, String entry, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry(entry));
      zip.write(text.getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  @BeforeEach
  void build() throws IOException {
    jar(
        QuarkusApp.RUNNER,
        JarFile.MANIFEST_NAME,
        """
        Implementation-Title: game-service
        Implementation-Version: 2.0
        Class-Path: lib/boot/org.logs.core-3.jar
        """);
    Files.writeString(
        folder.resolve("quarkus-app-dependencies.txt"),
        "io.net:epoll:linux:jar:4\norg.logs:core::jar:3\norg.quoridor:platform::jar:2.0\n");
    for (String name : LISTED) {
      jar(name, "empty", "");
    }
  }

  @Test
  void anEarlierReleasesJarsAreNotLoaded() throws IOException {
    for (String old :
        List.of(
            "quarkus/old-bytecode.jar",
            "app/game-service-1.0.jar",
            "lib/boot/org.logs.core-2.jar",
            "lib/boot/io.net.epoll-4-linux.jar",
            "lib/main/org.quoridor.common-1.0.jar")) {
      jar(old, "empty", "");
    }
    QuarkusApp app = new QuarkusApp(folder);

    assertThat(app.jars()).isEqualTo(LISTED.stream().map(folder::resolve).toList());
    assertThat(app.ownJars())
        .containsExactly(folder.resolve(LISTED.get(2)), folder.resolve(LISTED.get(5)));
  }

  @Test
  void aMissingJarIsNamed() throws IOException {
    Files.delete(folder.resolve(LISTED.get(4)));

    assertThatThrownBy(new QuarkusApp(folder)::jars)
        .hasMessageContainingAll(LISTED.get(4), "unpack the release again");
  }

  @Test
  void aMigrationIsPendingUntilItsOwnSchemaHasHadIt() throws IOException {
    MigrationHistory history =
        new MigrationHistory(
            Map.of("game", Set.of("db/common/V1__a.sql"), "events", Set.of("db/events/V2__b.sql")));
    Path common = jar("common.jar", "db/common/V1__a.sql", "");
    Path events = jar("events.jar", "db/events/V2__b.sql", "");
    Path own = jar("own.jar", "db/migration/V2__b.sql", "");

    assertThat(Migrations.pending(history, Service.GAME, common)).isFalse();
    assertThat(Migrations.pending(history, Service.RATING, common)).isTrue();
    assertThat(Migrations.pending(history, Service.GAME, events)).isFalse();
    assertThat(Migrations.pending(history, Service.GAME, own)).isTrue();
  }
}
