package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Processes;

class SystemdUnitIT {
  @Test
  void systemdFindsNoFaultInTheUnit(@TempDir Path folder) throws IOException {
    assumeTrue(
        Processes.run(List.of("sh", "-c", "command -v systemd-analyze"), Map.of()).succeeded(),
        "systemd-analyze is not installed");
    // The check wants the command to exist.
    Path home = Files.createSymbolicLink(folder.resolve("home"), Installation.home());
    String unit =
        Files.readString(home.resolve("deploy/systemd/quoridor.service"))
            .replace("/opt/quoridor", home.toString());
    Path file = Files.writeString(folder.resolve("quoridor.service"), unit);

    Processes.Result result =
        Processes.run(List.of("systemd-analyze", "verify", file.toString()), Map.of());

    assertThat(result.exitCode()).as(result.output()).isZero();
    // A misspelt setting is only a warning.
    assertThat(result.output()).doesNotContain("quoridor.service");
  }
}
