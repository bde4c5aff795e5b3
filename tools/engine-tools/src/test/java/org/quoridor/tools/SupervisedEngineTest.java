package org.quoridor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quoridor.engine.Position;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Game;

class SupervisedEngineTest {
  private static final Game START = UntimedGames.from(Position.start(Setup.STANDARD));

  @TempDir Path folder;
  private final List<String> log = new ArrayList<>();

  /**
   * An engine that knows every command, notes those that it gets, and does this on {@code genmove}.
   */
  private String moveOf(String onGenmove, Duration clock) throws IOException {
    Path script =
        Files.writeString(
            folder.resolve("engine.sh"),
            """
            cd '%s'
            while read -r verb rest; do
              echo "$verb $rest" >> asked
              case $verb in genmove) %s ;; *) echo '= true' ;; esac
            done
            """
                .formatted(folder, onGenmove));
    try (SupervisedEngine engine = new SupervisedEngine("sh " + script, log::add)) {
      return engine.move(START, clock, Duration.ZERO).toString();
    }
  }

  @Test
  void anEngineThatCrashesIsStartedAgainAndToldItsTime() throws IOException {
    assertThat(
            moveOf(
                "[ -f crashed ] || { touch crashed; exit 1; }; echo '= D9'", Duration.ofMinutes(3)))
        .isEqualTo("d1");
    assertThat(Files.readAllLines(folder.resolve("asked")))
        .filteredOn("time_left black 180 0"::equals)
        .hasSize(2);
    assertThat(log).singleElement().asString().contains("ended without answering");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit 1", "echo '= A1'", "echo '? no'", ":"})
  void thePawnStepsForwardIfTheEngineKeepsFailingOrIsSilent(String onGenmove) throws IOException {
    assertThat(moveOf(onGenmove, Duration.ofMillis(1300))).isEqualTo("e2");
    assertThat(log).last().asString().contains("steps forward");
  }
}
