package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.quoridor.testing.Waiting.eventually;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;
import org.quoridor.workbench.client.ServerStack;

/** How the launcher restarts and stops its processes, on a machine without setsid, as macOS is. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SupervisorIT {
  // Not a @TempDir, which logs a warning for each link that it deletes.
  private static Path programs;
  private static Server server;

  @BeforeAll
  static void start() throws IOException {
    programs = Folders.temporary("quoridor-path");
    linkAllProgramsButSetsid();
    server = new Server(Map.of("PATH", programs.toString(), "QUORIDOR_HANG_SECONDS", "12"), 1);
    server.stack().start();
  }

  private static void linkAllProgramsButSetsid() throws IOException {
    for (String folder : System.getenv("PATH").split(File.pathSeparator)) {
      if (Files.isDirectory(Path.of(folder))) {
        try (Stream<Path> files = Files.list(Path.of(folder).toAbsolutePath())) {
          for (Path file : files.toList()) {
            Path link = programs.resolve(file.getFileName());
            if (!link.endsWith("setsid") && !Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
              Files.createSymbolicLink(link, file);
            }
          }
        }
      }
    }
  }

  @AfterAll
  static void stop() {
    server.close();
    Folders.delete(programs);
  }

  private static String log(String name) {
    return Folders.read(server.stack().data().resolve("logs/" + name + ".log"));
  }

  @Test
  @Order(1)
  void aServiceThatHangsIsRestartedAndNoOther() {
    ServerStack stack = server.stack();
    Match match = server.table("'clock': null, ", List.of(server.guest(), server.guest()));
    match.play("e2");
    ProcessHandle other = stack.process("rating-service");

    stack.restart("game-service", "STOP");

    assertThat(stack.output()).containsOnlyOnce("has hung").contains("game-service has hung");
    assertThat(log("game-service")).contains("Full thread dump");
    assertThat(stack.process("rating-service")).isEqualTo(other);
    match.play("e8").has("/ply", 2);
  }

  /** A terminal signals the whole process group. A test run in the background ignores SIGINT. */
  @Test
  @Order(2)
  void aSignalToTheProcessGroupDrainsTheServicesBeforeTheDatabaseStops() {
    assumeTrue(Files.exists(programs.resolve("perl")), "perl is not installed");
    ProcessHandle launcher = server.stack().process("launcher");
    int before = log("postgres").length();

    assertThat(Processes.signal(-launcher.pid(), "TERM")).isTrue();

    eventually().until(() -> !launcher.isAlive());
    assertThat(log("rating-service")).contains("stopped in");
    assertThat(log("postgres").substring(before))
        .contains("fast shutdown request", "is shut down")
        .doesNotContain("smart shutdown request", "terminating connection");
  }
}
