package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.quoridor.testing.Waiting.eventually;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;

/** An installed program, such as nginx, that runs for one test and keeps its files in a folder. */
public final class Daemon implements AutoCloseable {
  private final Path log;
  private final Process process;

  public Daemon(Path folder, String... command) {
    log = folder.resolve("output");
    String home = folder.toString();
    process =
        Processes.startTethered(
            List.of(command),
            Map.of("HOME", home, "XDG_CONFIG_HOME", home, "XDG_DATA_HOME", home),
            "TERM",
            log);
  }

  /** Skips the test unless the program is on the path. */
  static void assumeInstalled(String program) {
    assumeTrue(
        Processes.run(List.of("sh", "-c", "command -v " + program), Map.of()).succeeded(),
        program + " is not installed");
  }

  public String output() {
    return Folders.read(log);
  }

  /** Waits until the check passes without throwing, and fails at once if the program ends. */
  public void await(Callable<Boolean> ready) {
    eventually()
        .ignoreExceptions()
        .failFast(() -> assertThat(process.isAlive()).as(() -> Folders.read(log)).isTrue())
        .until(ready);
  }

  @Override
  public void close() {
    Processes.stop(process.toHandle(), "TERM", Duration.ofSeconds(10));
  }
}
