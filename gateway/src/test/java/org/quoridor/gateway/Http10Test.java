package org.quoridor.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.SocketException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers of unknown length to HTTP/1.0, which nginx speaks unless it is told otherwise. */
class Http10Test {
  private static final String BEGUN =
      "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nTransfer-Encoding: chunked\r\n\r\n"
          + "5\r\nfirst\r\n";

  private final ScriptedReplica replica = new ScriptedReplica();
  private final GatewayFixture fixture = new GatewayFixture(replica.address());

  Http10Test() throws IOException {}

  @AfterEach
  void stop() throws IOException {
    fixture.close();
    replica.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Connection: keep-alive\r\n"})
  void eachPartIsPassedOnAsItComesAndTheConnectionEndsWithTheLast(String header) throws Exception {
    RawConnection client = fixture.send("GET /api/v1/games/export HTTP/1.0\r\n" + header + "\r\n");
    RawConnection service = replica.nextRequest().send(BEGUN);

    assertThat(client.readHead())
        .startsWith("HTTP/1.0 200")
        .containsIgnoringCase("Content-Type: text/plain")
        .containsIgnoringCase("Connection: close")
        .doesNotContainIgnoringCase("chunked", "Content-Length");
    assertThat(client.readTo("first")).isEqualTo("first");

    service.send("4\r\nlast\r\n0\r\n\r\n");

    assertThat(client.readAll()).isEqualTo("last");
  }

  @Test
  void anAnswerThatBreaksOffDoesNotLookWhole() throws Exception {
    RawConnection client = fixture.send("GET /api/v1/games/export HTTP/1.0\r\n\r\n");
    RawConnection service = replica.nextRequest().send(BEGUN);
    client.readTo("first");

    service.close();

    assertThatThrownBy(client::readAll).isInstanceOf(SocketException.class);
  }
}
