package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlowRequestsTest {
  private static final String POST = "POST /api/v1/games HTTP/1.1\r\nHost: a\r\n";
  private static final String HEALTH = "GET /q/health/live HTTP/1.1\r\nHost: a\r\n\r\n";
  private static final Duration NEARLY = RequestDeadline.LIMIT.minusSeconds(1);

  private final ScriptedReplica replica = new ScriptedReplica();
  private final GatewayFixture fixture = new GatewayFixture(replica.address());

  SlowRequestsTest() throws IOException {}

  @AfterEach
  void stop() throws IOException {
    fixture.close();
    replica.close();
  }

  /** Lets the gateway read what has been sent, and then moves its clock. */
  private void pass(Duration time) {
    replica.awaitProbes();
    fixture.advance(time);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Content-Length: 9\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n9\r\n"})
  void aBodyThatTricklesInGets408AndBothConnectionsClose(String framing) throws Exception {
    RawConnection client = fixture.send(POST + framing + "{");
    RawConnection service = replica.nextRequest();

    fixture.advance(NEARLY);
    client.send("x");
    service.readTo("x");
    fixture.advance(Duration.ofSeconds(1));

    assertThat(client.readAll())
        .startsWith("HTTP/1.1 408")
        .contains("application/problem+json", "\"request_timeout\"", "body did not arrive");
    assertThat(service.closes()).isTrue();
  }

  @Test
  void headersThatTrickleInGet408OnANewConnectionAndOnAUsedOne() throws IOException {
    RawConnection fresh = fixture.send("POST /api");
    RawConnection used = fixture.send(HEALTH);
    used.readTo("}");
    used.send(POST);

    pass(NEARLY);
    fresh.send("/v1");
    used.send("X-Slow: ");
    pass(Duration.ofSeconds(1));

    for (RawConnection client : new RawConnection[] {fresh, used}) {
      assertThat(client.readAll())
          .startsWith("HTTP/1.1 408 Request Timeout\r\n")
          .contains("application/problem+json", "\"request_timeout\"", "headers did not arrive");
    }
  }

  @Test
  void aRequestThatWasRefusedEarlyCannotTrickleOn() throws IOException {
    RawConnection client =
        fixture.send("POST /internal HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{");
    assertThat(client.readTo("}")).startsWith("HTTP/1.1 404");

    fixture.advance(RequestDeadline.LIMIT);

    assertThat(client.readAll()).isEmpty();
  }

  @Test
  void aRequestInTimeMayWaitLongForItsAnswerAndItsConnectionMayThenIdle() throws Exception {
    RawConnection client = fixture.send(POST);
    pass(NEARLY);
    client.send("Content-Length: 2\r\n\r\n{");
    RawConnection service = replica.nextRequest();
    fixture.advance(NEARLY);
    replica.awaitProbes();
    client.send("}");
    service.readTo("{}");

    pass(Duration.ofMinutes(1));
    replica.awaitProbes();
    service.send(ScriptedReplica.head(201));
    assertThat(client.readHead()).startsWith("HTTP/1.1 201");

    fixture.advance(Duration.ofMinutes(1));
    replica.awaitProbes();
    assertThat(client.send(HEALTH).readHead()).startsWith("HTTP/1.1 200");
  }

  @Test
  void aSocketsMessagesAreNotTakenForHeaders() throws Exception {
    String upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\n\r\n";
    RawConnection client =
        fixture.send("GET /api/v1/games/1/socket HTTP/1.1\r\nHost: a\r\n" + upgrade);
    RawConnection service = replica.nextRequest().send("HTTP/1.1 101 Switching\r\n" + upgrade);
    client.readHead();
    client.send("move");
    service.readTo("move");

    fixture.advance(RequestDeadline.LIMIT);
    replica.awaitProbes();

    service.send("ping");
    assertThat(client.readTo("ping")).isEqualTo("ping");
  }
}
