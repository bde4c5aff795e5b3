package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.testing.Waiting.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.quoridor.launcher.Installation;
import org.quoridor.postgres.Folders;
import org.quoridor.postgres.Processes;
import org.quoridor.testing.Answer;
import org.quoridor.testing.Http;

/** The files in {@code deploy/monitoring}, against a running server. */
class MonitoringIT {
  private final Server server = Shared.server();
  private final URI prometheus = URI.create("http://127.0.0.1:" + Processes.freePort());

  private static String shipped(String file) {
    return Folders.read(Installation.home().resolve("deploy/monitoring").resolve(file));
  }

  private static List<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(it -> it.group(1)).toList();
  }

  @Test
  void everyAlertHasATestInWhichItFires() {
    assertThat(
            find("alertname: (\\w+)\\s+eval_time: \\w+\\s+exp_alerts:", shipped("alerts-test.yml")))
        .isNotEmpty()
        .hasSameElementsAs(find("- alert: (\\w+)", shipped("alerts.yml")));
  }

  @Test
  void everyMetricThatTheDashboardAndTheAlertsNameExists() {
    Match match = server.ratedGame();
    match.play("e2");
    match.seat(1).post(match.path() + "/resign").is(200);
    String scraped =
        Answer.parse(Folders.read(server.stack().data().resolve("run/prometheus-targets.json")))
            .valueStream()
            .map(group -> URI.create("http://" + group.at("/targets/0").asText()))
            .map(target -> Http.anonymous().at(target).getRaw("/q/metrics").is(200))
            .map(answer -> answer.response().asString())
            .collect(Collectors.joining("\n"));

    for (String file : List.of("dashboard.json", "alerts.yml")) {
      String queries = String.join("\n", find("expr\"?: (.*(?:\\n {10}.*)*)", shipped(file)));
      assertThat(find("(?<![\\w\"])([a-z]+(?:_[a-z]+)+)\\b(?!\\()", queries))
          .hasSizeGreaterThan(5)
          .isSubsetOf(find("(?m)^(\\w+)[{ ]", scraped));
    }
  }

  @Test
  void prometheusScrapesEveryPartAndAlertsOnTheFirstError(@TempDir Path folder) throws IOException {
    Daemon.assumeInstalled("prometheus");
    // The shipped configuration in its place beside the data, with shorter intervals.
    Path monitoring = Files.createDirectories(folder.resolve("deploy/monitoring"));
    Files.createSymbolicLink(folder.resolve("data"), server.stack().data());
    Folders.write(monitoring.resolve("alerts.yml"), shipped("alerts.yml"));
    Folders.write(
        monitoring.resolve("prometheus.yml"), shipped("prometheus.yml").replace("15s", "2s"));
    try (Daemon daemon =
        new Daemon(
            folder,
            "prometheus",
            "--config.file=" + monitoring.resolve("prometheus.yml"),
            "--storage.tsdb.path=" + folder.resolve("samples"),
            "--web.listen-address=" + prometheus.getAuthority())) {
      daemon.await(() -> query("up{job='quoridor'} == 1").size() == 4);

      assertThat(query("up").findValuesAsText("service"))
          .containsExactlyInAnyOrder("game", "rating", "matchmaking", "gateway");
      assertThat(query("quoridor_gateway_replicas_ready == 1")).hasSize(3);
      assertThat(query("quoridor_server_errors_total == 0")).hasSize(3);
      assertThat(query("ALERTS{alertname='ServerErrors'}")).isEmpty();
      assertThat(query("quoridor_database_transaction_id_age > 0")).hasSize(3);
      eventually()
          .until(
              () -> query("time() - quoridor_backup_newest_timestamp_seconds < 86400").size() == 1);
      Answer.parse(shipped("dashboard.json")).findValuesAsText("expr").forEach(this::query);

      causeOneError();

      eventually()
          .until(() -> query("ALERTS{alertname='ServerErrors', alertstate='firing'}").size() == 1);
      assertThat(query("quoridor_server_errors_total == 1").findValuesAsText("service"))
          .containsExactly("matchmaking");
    }
  }

  private void causeOneError() {
    Http admin = server.admin().http();
    server.tables().run("alter table matchmaking.audit_log rename to mislaid");
    try {
      admin.get("/admin/queue/audit").isProblem(500, "internal_error");
    } finally {
      server.tables().run("alter table matchmaking.mislaid rename to audit_log");
    }
  }

  /** The series that a query gives. It fails if Prometheus refuses the query. */
  private JsonNode query(String expression) {
    return new Answer(
            Http.anonymous().at(prometheus).request().formParam("query", expression).post("/query"))
        .is(200)
        .json()
        .at("/data/result");
  }
}
