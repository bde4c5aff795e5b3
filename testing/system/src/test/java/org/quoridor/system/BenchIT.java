package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.workbench.client.ServerStack;

/** That the benchmarks run and report. What they measure is no matter here. */
class BenchIT {
  @TempDir Path folder;

  private static Processes.Result bench(Object... arguments) {
    return Processes.run(
        ServerStack.command(
            ServerStack.QUICK, Stream.concat(Stream.of("bench"), Stream.of(arguments)).toArray()),
        ServerStack.QUICK);
  }

  private static JsonNode lastLine(Processes.Result result) {
    assertThat(result.exitCode()).as(result.output()).isZero();
    return Answer.parse(result.output().lines().reduce((earlier, later) -> later).orElseThrow());
  }

  @Test
  void movesAreCountedAndEndInOneJsonObject() {
    JsonNode figures = lastLine(bench("moves", "--scale", "0.002", "--json"));

    assertThat(figures.get("moves").asInt())
        .isEqualTo(figures.at("/latencyAtFullLoad/count").asInt())
        .isGreaterThan(200);
    assertThat(figures.get("commitsPerSecond").asInt()).isPositive();
  }

  @Test
  void aCrowdPlaysWithoutAFlag() {
    JsonNode figures = lastLine(bench("crowd", "--scale", "0.002", "--json"));

    assertThat(figures.at("/latency/count").asInt()).isEqualTo(15 * figures.get("games").asInt());
    assertThat(figures.get("flags").asInt()).isZero();
  }

  @Test
  void everyChallengeReachesAnIdleStream() {
    JsonNode figures = lastLine(bench("streams", "--scale", "0.01", "--json"));

    assertThat(figures.get("streams").asInt()).isEqualTo(100);
    assertThat(figures.at("/delivery/count").asInt()).isEqualTo(20);
  }

  @Test
  void pairingBeatsTheWavesInVirtualTime() {
    JsonNode figures = lastLine(bench("pairing", "--json"));

    for (String hours : List.of("/quiet", "/steady", "/busy")) {
      assertThat(figures.at(hours + "/ours/meanGap").asDouble())
          .isLessThanOrEqualTo(figures.at(hours + "/waves/meanGap").asDouble());
      assertThat(figures.at(hours + "/ours/medianWaitMs").asDouble())
          .isLessThan(figures.at(hours + "/waves/medianWaitMs").asDouble() / 2);
    }
  }

  @Test
  void aResultIsPredictedBeforeItIsLearned() throws IOException {
    Path results =
        Files.writeString(
            folder.resolve("results.csv"),
            "\uFEFFdate,first,second,score\r\n2020-01-01,\"a, the first\",b,1\r\n");

    assertThat(lastLine(bench("ratings", results, "--json")).get("logLoss").asDouble())
        .isEqualTo(0.6931);
    assertThat(
            bench(
                    "ratings",
                    Files.writeString(results, "date,first,second,score\n2020-01-02,a,b,won\n"))
                .output())
        .contains("line 2", "score");
  }

  @Test
  void aYearOfDataIsWrittenReadAndRebuilt() {
    JsonNode figures = lastLine(bench("aged", "--scale", "0.002", "--json"));

    assertThat(figures.get("pages").get("/games?mode=race").get("count").asInt()).isPositive();
    assertThat(figures.at("/rebuild/changed").asInt()).isEqualTo(600);
  }

  @Test
  void waitingDailyGamesAreListedAndFallDue() {
    JsonNode figures = lastLine(bench("daily", "--scale", "0.002", "--json"));

    assertThat(figures.at("/due/games").asInt()).isEqualTo(20);
    assertThat(figures.at("/listOf50/count").asInt()).isEqualTo(4);
  }

  @Test
  void everyPlayerOfATournamentGetsAPush() {
    assertThat(lastLine(bench("push", "--scale", "0.002", "--json")).get("pushes").asInt())
        .isEqualTo(8);
  }

  @Test
  void fairPlayFlagsASimulatedCheatAndNoHonestPlayer() {
    JsonNode figures =
        lastLine(bench("fair-play", "--scale", "0.005", "--groups", "honest,panel", "--json"));

    assertThat(figures.at("/honest/players").asInt()).isEqualTo(1);
    assertThat(figures.at("/honest/flagged").asInt()).isZero();
    assertThat(figures.at("/panel/flagged").asInt()).isEqualTo(1);
  }
}
