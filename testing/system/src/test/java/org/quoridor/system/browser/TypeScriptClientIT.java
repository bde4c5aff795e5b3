package org.quoridor.system.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Processes;
import org.quoridor.system.Shared;

/** It needs Node.js, so it runs with the browser tests. */
class TypeScriptClientIT {
  @Test
  void aClientGeneratedFromBothDocumentsPlaysARatedGameAndEveryMessageFitsItsSchema() {
    Processes.Result result =
        Processes.run(
            List.of(
                Installation.home().resolve(".ci/openapi/check").toString(),
                Shared.server().url().toString()),
            Map.of());

    assertThat(result.exitCode()).as(result.output()).isZero();
  }
}
