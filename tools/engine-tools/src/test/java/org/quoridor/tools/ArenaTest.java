package org.quoridor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.engine.Setup;
import org.quoridor.engine.game.Ply;

class ArenaTest {
  @Test
  void theSeedDecidesTheMatch() {
    String match = Run.of("arena", "2", "1", "--games", "4", "--verbose").out();
    assertThat(match.lines()).hasSize(5).last().asString().startsWith("level 2 against level 1");
    assertThat(Run.of("arena", "2", "1", "--games", "4", "--verbose").out()).isEqualTo(match);
    assertThat(Run.of("arena", "2", "1", "--games", "4", "--verbose", "--seed", "2").out())
        .isNotEqualTo(match);
  }

  @Test
  void eachOpeningIsPlayedFromEverySeat() {
    Player bot = new Bot(1, null, () -> 0);
    List<Match.Report> reports = new ArrayList<>();
    MatchScore score = new Match(bot, bot, Setup.STANDARD, 2).play(4, 1, reports::add);
    List<List<Ply>> openings = reports.stream().map(it -> it.game().plies().subList(0, 4)).toList();

    assertThat(reports).extracting(Match.Report::seat).containsExactly(0, 1, 0, 1);
    assertThat(openings.get(0)).isEqualTo(openings.get(1)).isNotEqualTo(openings.get(2));
    assertThat(reports).filteredOn(Match.Report::won).hasSize(score.wins());
  }

  @Test
  void fourCanPlay() {
    assertThat(Run.of("arena", "3", "1", "--players", "4", "--mode", "race", "--games", "4").out())
        .contains("race 9x9 for 4", " of 4, ");
  }

  @Test
  void theIntervalIsWilsons() {
    assertThat(new MatchScore(30, 40))
        .hasToString("30 of 40, 75.0% (95% confidence: 59.8% to 85.8%)");
    assertThat(new MatchScore(0, 10)).hasToString("0 of 10, 0.0% (95% confidence: 0.0% to 27.8%)");
  }

  @Test
  void anOutsideEngineIsPlayedOverQtp() {
    String engine =
        "qtp:\"%s\" -cp \"%s\" %s engine --level 1 --seed 1"
            .formatted(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                System.getProperty("java.class.path"),
                Tools.class.getName());
    assertThat(Run.of("arena", "4", engine, "--games", "4").out())
        .startsWith("level 4 against Quoridor Server level 1, classic 9x9 for 2: 4 of 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "while read line; do echo '= A1'; done | played the illegal \"A1\"",
        "while read line; do echo '? no'; done | refused \"boardsize 9\": no",
        "while read line; do :; done | did not answer \"boardsize 9\" in 1 s",
        "exit | ended without answering"
      })
  void aFaultyEngineStopsTheMatch(String script, String fault, @TempDir Path folder)
      throws IOException {
    Path engine = Files.writeString(folder.resolve("faulty engine"), script);
    Run run = Run.of("arena", "1", "qtp:sh \"" + engine + "\"", "--patience", "1");
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err().lines()).singleElement().asString().contains(fault);
  }

  @Test
  void anEngineThatDoesNotExistIsNamed(@TempDir Path folder) {
    assertThat(Run.of("arena", "1", "qtp:" + folder.resolve("absent")).err())
        .contains("absent\" did not start");
  }
}
