package org.quoridor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.puzzle.Puzzle;
import org.quoridor.engine.puzzle.ShippedPuzzles;

class ToolsTest {
  @Test
  void perftPrintsTheCountAndTheTime() {
    assertThat(Run.of("perft", "3").out()).matches("depth 3: 2062264 nodes in [0-9.]+ s\\R");
  }

  @Test
  void perftCountsFromAnySetupAndPosition() {
    assertThat(Run.of("perft", "1", "--size", "7").out()).contains(" 75 nodes");
    assertThat(Run.of("perft", "1", "--position", "/ / a1 e9 / 0 0 / 1").out())
        .contains(" 2 nodes");
  }

  @Test
  void helpNamesTheCommandAsItIsTyped() {
    assertThat(Run.of("arena", "--help").out()).startsWith("Usage: quoridor arena");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "perft | DEPTH",
        "perft deep | is not an int",
        "perft -1 | DEPTH must be from 0 to 20, not -1",
        "perft 1 --position e4 | five fields",
        "perft 1 --size 7 --players 4 | no classic set-up of size 7 for 4",
        "perft 1 --mode chess | --mode",
        "arena 1 7 | level must be from 1 to 6, not 7",
        "arena 1 best | not \"best\"",
        "arena 1 2 --games 3 | multiple of 2",
        "arena 1 2 --millis 0 | --millis must be",
        "arena 1 qtp:x --mode race | only classic games for two",
        "engine --level 0 | level must be from 1 to 6, not 0",
        "bot x --server localhost | http://",
        "bot x --seek blitz | such as 3+2",
        "bot x --seek 60+0 | --only casual",
        "bot x --sizes 9,8 | --sizes names 8",
        "bot x --min-seconds 600 --max-seconds 300 | --min-seconds must be from 0 to 300",
        "puzzles --count 0 | --count",
        "dance | dance"
      })
  void aBadArgumentGetsOneLineThatNamesTheCause(String arguments, String cause) {
    Run run = Run.of(arguments.split(" "));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err().lines()).singleElement().asString().contains(cause);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void puzzlesPrintsLinesThatCanBeReadBack() {
    assertThat(Run.of("puzzles", "--count", "2").out().lines().map(Puzzle::parse))
        .containsExactlyElementsOf(ShippedPuzzles.load().subList(0, 2));
  }
}
