package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.gateway.GatewayFixture.eventually;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MetricsTest {
  private final ScriptedReplica replica = new ScriptedReplica();
  private final GatewayFixture fixture = new GatewayFixture(replica.address());

  MetricsTest() throws IOException {}

  @AfterEach
  void stop() throws IOException {
    fixture.close();
    replica.close();
  }

  private String scrape() throws IOException {
    return fixture.askMetricsPort(Metrics.PATH);
  }

  @Test
  void metricsAndTheApiEachKeepToTheirPort() throws IOException {
    assertThat(scrape()).startsWith("HTTP/1.0 200").contains("process_files_open_files");
    assertThat(fixture.askMetricsPort("/api/v1/games")).startsWith("HTTP/1.0 404");
    assertThat(fixture.send("GET /q/metrics HTTP/1.0\r\n\r\n").readAll())
        .startsWith("HTTP/1.0 404");
  }

  @Test
  void streamsRefusalsAndReplicasAreCounted() throws Exception {
    String events = "GET /api/v1/games/1/events HTTP/1.0\r\n\r\n";
    RawConnection client = fixture.send(events);
    replica.nextRequest().send("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n!\r\n");
    client.readTo("!");
    assertThat(scrape())
        .contains(
            "quoridor_gateway_streams_open 1.0",
            "quoridor_gateway_replicas_ready{upstream=\"game\"} 1.0",
            "quoridor_gateway_refusals_total{reason=\"unavailable\"} 0.0");

    replica.answerProbesWith(503);
    replica.awaitProbes();
    fixture.send(events).readAll();
    fixture.advance(Forwarder.STREAM_IDLE_TIMEOUT);
    eventually(() -> scrape().contains("quoridor_gateway_streams_open 0.0"));

    assertThat(scrape())
        .contains(
            "quoridor_gateway_requests_total 2.0",
            "quoridor_gateway_replicas_ready{upstream=\"game\"} 0.0",
            "quoridor_gateway_refusals_total{reason=\"unavailable\"} 1.0",
            "quoridor_gateway_cuts_total{reason=\"silence\"} 1.0");
  }
}
