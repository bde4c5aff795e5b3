package org.quoridor.game.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.quoridor.game.GameServiceTest;
import org.quoridor.testing.Http;

@QuarkusTest
class PageMetricsTest extends GameServiceTest {
  @Inject MeterRegistry metrics;

  @Test
  void pagesAndFilesDoNotUseUpTheLabelsOfMetrics() {
    Stream.of("/puzzles/abc", "/t/SECRET", "/static/0/js/main.js")
        .forEach(path -> Http.anonymous().getRaw(path).is(200));

    eventually()
        .untilAsserted(
            () ->
                assertThat(metrics.find("http.server.requests").timers())
                    .extracting(timer -> timer.getId().getTag("uri"))
                    .contains("/puzzles/*", "/t/*", "/static/*")
                    .noneMatch(uri -> uri.contains("SECRET") || uri.contains("main.js")));
  }
}
