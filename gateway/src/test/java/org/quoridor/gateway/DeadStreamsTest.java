package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.quoridor.gateway.GatewayFixture.eventually;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However one end of a stream dies or sticks, the gateway closes the other. */
class DeadStreamsTest {
  private static final String UPGRADE = "Upgrade: websocket\r\nConnection: Upgrade\r\n\r\n";
  private static final String CHUNKED = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n";

  /** One chunk of an event stream. To a socket it is bytes like any others. */
  private static final String PING = "4\r\nping\r\n";

  private static final String BULK = "1000\r\n" + "x".repeat(0x1000) + "\r\n";

  enum Kind {
    SOCKET("socket HTTP/1.1\r\nHost: a\r\n" + UPGRADE, "HTTP/1.1 101 Switching\r\n" + UPGRADE),
    EVENTS("events HTTP/1.1\r\nHost: a\r\n\r\n", CHUNKED),
    EVENTS_OVER_HTTP_1_0("events HTTP/1.0\r\n\r\n", CHUNKED);

    final String request;
    final String answer;

    Kind(String request, String answer) {
      this.request = "GET /api/v1/games/1/" + request;
      this.answer = answer;
    }
  }

  private record Stream(RawConnection client, RawConnection service) {
    void ping() throws IOException {
      service.send(PING);
      assertThat(client.readTo("ping")).endsWith("ping");
    }
  }

  private ScriptedReplica replica;
  private GatewayFixture fixture;

  @BeforeEach
  void start() throws IOException {
    replica = new ScriptedReplica();
    fixture = new GatewayFixture(replica.address());
  }

  @AfterEach
  void stop() throws IOException {
    fixture.close();
    replica.close();
  }

  private Stream open(Kind kind, ScriptedReplica at) throws Exception {
    Stream stream = new Stream(fixture.send(kind.request), at.nextRequest().send(kind.answer));
    stream.ping();
    return stream;
  }

  private void outlastTheSilence(CompletableFuture<Void> closed) {
    eventually(
        () -> {
          fixture.advance(Forwarder.STREAM_IDLE_TIMEOUT);
          return closed.isDone();
        });
  }

  @ParameterizedTest
  @EnumSource
  void aResetByTheServiceClosesTheClient(Kind kind) throws Exception {
    Stream stream = open(kind, replica);

    stream.service().reset();

    assertThat(stream.client().closes()).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aResetByTheClientClosesTheService(Kind kind) throws Exception {
    Stream stream = open(kind, replica);

    stream.client().reset();

    assertThat(stream.service().closes()).isTrue();
  }

  @Test
  void aSocketsLastBytesArriveBeforeItsClose() throws Exception {
    Stream fromService = open(Kind.SOCKET, replica);
    Stream fromClient = open(Kind.SOCKET, replica);

    fromService.service().send("goodbye").close();
    fromClient.client().readTo("\r\n");
    fromClient.client().send("goodbye").close();

    assertThat(fromService.client().readAll()).endsWith("goodbye");
    assertThat(fromClient.service().readAll()).isEqualTo("goodbye");
  }

  @Test
  void aSocketCarriesOneMessageAfterAnotherInBothDirections() throws Exception {
    Stream stream = open(Kind.SOCKET, replica);

    for (String move : List.of("e2", "e8", "e3")) {
      stream.client().send(move);
      assertThat(stream.service().readTo(move)).isEqualTo(move);
      stream.ping();
    }
  }

  @Test
  void eitherEndOfASocketIsHeldBackOnlyUntilTheOtherReads() throws Exception {
    Stream stream = open(Kind.SOCKET, replica);
    CompletableFuture<Void> clientClosed = stream.client().flood(BULK);
    CompletableFuture<Void> serviceClosed = stream.service().flood(BULK);

    stream.service().drain(stream.client(), BULK.length());
    stream.client().drain(stream.service(), BULK.length());

    assertThat(clientClosed).isNotDone();
    assertThat(serviceClosed).isNotDone();
  }

  @Test
  void aClientThatIsHeldBackIsClosedWhenItsServiceDies() throws Exception {
    Stream stream = open(Kind.SOCKET, replica);
    CompletableFuture<Void> clientClosed = stream.client().flood(BULK);

    stream.service().reset();

    assertThat(clientClosed).succeedsWithin(Duration.ofMinutes(1));
  }

  @ParameterizedTest
  @EnumSource
  void aClientThatStopsReadingIsCutOff(Kind kind) throws Exception {
    Stream stream = open(kind, replica);

    outlastTheSilence(stream.service().flood(BULK));

    assertThat(stream.client().closes()).isTrue();
  }

  @Test
  void aSocketThatIsStuckInBothDirectionsIsClosedAtBothEnds() throws Exception {
    Stream stream = open(Kind.SOCKET, replica);
    CompletableFuture<Void> clientClosed = stream.client().flood(BULK);
    CompletableFuture<Void> serviceClosed = stream.service().flood(BULK);

    outlastTheSilence(clientClosed);

    assertThat(serviceClosed).succeedsWithin(Duration.ofMinutes(1));
  }

  @ParameterizedTest
  @EnumSource
  void aSilentStreamIsClosedThoughProbesAreAnsweredAndOneThatIsPingedIsNot(Kind kind)
      throws Exception {
    Stream silent = open(kind, replica);
    Stream pinged = open(kind, replica);
    replica.awaitProbes();

    fixture.advance(Forwarder.STREAM_IDLE_TIMEOUT.minusSeconds(1));
    pinged.ping();
    fixture.advance(Duration.ofSeconds(1));

    assertThat(silent.client().closes()).isTrue();
    assertThat(silent.service().closes()).isTrue();
    pinged.ping();
  }

  @Test
  void aReplicaThatIsOnlyNotReadyKeepsItsStreams() throws Exception {
    Stream socket = open(Kind.SOCKET, replica);
    Stream events = open(Kind.EVENTS, replica);

    replica.answerProbesWith(503);
    replica.awaitProbes();

    assertThat(fixture.send(Kind.EVENTS.request).readHead()).contains(" 503 ");
    socket.ping();
    events.ping();
  }

  @Test
  void aHungReplicasClientsAreSentAwayAndReachAnother() throws Exception {
    try (ScriptedReplica other = new ScriptedReplica()) {
      fixture.close();
      fixture = new GatewayFixture(replica.address(), other.address());
      Stream socket = open(Kind.SOCKET, replica);
      Stream otherSocket = open(Kind.SOCKET, other);
      Stream events = open(Kind.EVENTS, replica);
      Stream otherEvents = open(Kind.EVENTS, other);
      RawConnection mover =
          fixture.send("POST /api/v1/games/1/moves HTTP/1.1\r\nContent-Length: 0\r\n\r\n");
      replica.nextRequest();

      replica.hang();

      assertThat(socket.client().closes()).isTrue();
      assertThat(events.client().closes()).isTrue();
      assertThat(mover.readTo("}")).contains(" 503 ", "game-service is not answering");
      open(Kind.SOCKET, other);
      open(Kind.SOCKET, other);
      otherSocket.ping();
      otherEvents.ping();
    }
  }

  @Test
  void aReplicaThatIsNotReadyWhileAnotherIsLosesItsStreams() throws Exception {
    try (ScriptedReplica other = new ScriptedReplica()) {
      fixture.close();
      fixture = new GatewayFixture(replica.address(), other.address());
      Stream cutOff = open(Kind.SOCKET, replica);
      Stream served = open(Kind.SOCKET, other);

      replica.answerProbesWith(503);

      assertThat(cutOff.client().closes()).isTrue();
      served.ping();
    }
  }

  @Test
  void theOnlyReplicasStreamsAreClosedTooIfItHangs() throws Exception {
    Stream socket = open(Kind.SOCKET, replica);

    replica.hang();

    assertThat(socket.client().closes()).isTrue();
  }
}
