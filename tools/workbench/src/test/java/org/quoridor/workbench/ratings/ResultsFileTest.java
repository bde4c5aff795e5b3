package org.quoridor.workbench.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFileTest {
  @TempDir Path folder;

  private List<Result> read(String text) throws IOException {
    return ResultsFile.read(Files.writeString(folder.resolve("results.csv"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "date,first,second,score\n2010-01-02,Ada,Omid,0.5\n2010-01-31,Omid,Ada,1",
        "date, first, second, score\r\n2010-01-31,omid, ADA ,1.0\r\n2010-01-02,Ada,Omid,½\r\n",
        "\uFEFFScore;Second;Date;First\n0,5;Omid;02.01.2010;Ada\n;;;\n1;Ada;31.01.2010;Omid\n",
        "date\tfirst\tsecond\tscore\tnote\n"
            + "2010/1/2\tAda\tOmid\t.5\tclose\n"
            + "2010/1/31\tOmid\tAda\t1\n",
        "date,first,second,score,,\n"
            + "2010-01-02 00:00,Ada,Omid,\"0,50\",,\n"
            + "2010-01-31T03:30:00.000+03:30,Omid,Ada,1"
      })
  void everySpellingGivesTheSameResults(String text) throws IOException {
    assertThat(read(text))
        .containsExactly(
            new Result(Instant.parse("2010-01-02T00:00:00Z"), "ada", "omid", 0.5, false),
            new Result(Instant.parse("2010-01-31T00:00:00Z"), "omid", "ada", 1, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "01/02/2010,a,b,1 | could be read in two ways",
        "2010-02-30,a,b,1 | is no date",
        "31/01/2010,a,b,1 | Write it as 2010-01-31",
        "2010-01-01,a,b,5e-01 | must be 1, 0.5 or 0",
        "2010-01-01,a,b,0,5 | 5 cells",
        "2010-01-01,a,,1 | nothing for \"second\"",
        "2010-01-01,a,A,1 | the same player",
        "2010-01-01,a,b,won | must be 1, 0.5 or 0"
      })
  void aRowThatCannotBeReadIsNamedWithItsCause(String row, String cause) {
    assertThatThrownBy(() -> read("date,first,second,score\n\n" + row + "\n"))
        .hasMessageContainingAll("line 3", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "2010-01-02,Ada,Omid,1",
        "Date,home,away,result\n2010-01-02,Ada,Omid,1",
        "Club results\ndate,first,second,score"
      })
  void aFileThatDoesNotBeginWithTheColumnsNamesIsRefused(String text) {
    assertThatThrownBy(() -> read(text))
        .hasMessageContaining("must begin with a row that names the columns");
  }
}
