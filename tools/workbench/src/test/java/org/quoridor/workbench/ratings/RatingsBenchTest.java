package org.quoridor.workbench.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RatingsBenchTest {
  @Test
  void aFitFindsTheFirstMoversAdvantageWithoutSeeingTheScoredResults(@TempDir Path folder)
      throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>(List.of("date,first,second,score"));
    for (int game = 0; game < 6000; game++) {
      int first = random.nextInt(20);
      int second = (first + 1 + random.nextInt(19)) % 20;
      double chance = 1 / (1 + Math.pow(10, -(20 * (first - second) + 100) / 400.0));
      lines.add(
          LocalDate.of(2026, 1, 1).plusDays(game / 20)
              + ",p"
              + first
              + ",p"
              + second
              + ","
              + (random.nextDouble() < chance ? 1 : 0));
    }
    JsonObject fit = RatingsBench.run(Files.write(folder.resolve("a.csv"), lines), null, true);
    for (int game = 4001; game <= 6000; game++) {
      lines.set(game, lines.get(game).replaceFirst("1$", "0"));
    }
    JsonObject otherEnd = RatingsBench.run(Files.write(folder.resolve("b.csv"), lines), null, true);

    assertThat(fit.getInteger("scored")).isEqualTo(2000);
    assertThat(Integer.parseInt(fit.getString("settings").replaceFirst(".*ADVANTAGE=", "")))
        .isBetween(80, 120);
    assertThat(fit.getDouble("logLoss")).isLessThan(fit.getDouble("defaultLogLoss"));
    assertThat(otherEnd.getString("settings")).isEqualTo(fit.getString("settings"));
  }
}
