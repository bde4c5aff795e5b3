package org.quoridor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.postgres.Folders;

class LogRotatorTest {
  @TempDir Path logs;

  @Test
  void aLogThatStaysOpenKeepsItsThreeNewestParts() throws IOException {
    Path quiet = Files.writeString(logs.resolve("quiet.log"), "short");
    Path log = Files.createFile(logs.resolve("postgres.log"));
    try (Writer process = Files.newBufferedWriter(log, StandardOpenOption.APPEND)) {
      for (int part = 1; part <= 5; part++) {
        process.append("full part " + part).flush();
        new LogRotator(logs, 10).rotateFullLogs();
      }
      process.append("new");
    }

    assertThat(log).hasContent("new");
    assertThat(logs.resolve("postgres.log.1")).hasContent("full part 5");
    assertThat(logs.resolve("postgres.log.3")).hasContent("full part 3");
    assertThat(quiet).hasContent("short");
    assertThat(Folders.list(logs, "*")).hasSize(5);
  }

  @Test
  void ofAHugeLogOnlyTheEndIsCopied() throws IOException {
    Path log = Files.writeString(logs.resolve("game-service.log"), "x".repeat(1000) + "the end");

    new LogRotator(logs, 10).rotateFullLogs();

    assertThat(log).isEmptyFile();
    assertThat(logs.resolve("game-service.log.1")).hasSize(20).content().endsWith("the end");
  }
}
