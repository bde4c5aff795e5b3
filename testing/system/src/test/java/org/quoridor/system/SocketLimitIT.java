package org.quoridor.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quoridor.gateway.Service;
import org.quoridor.testing.Http;
import org.quoridor.testing.StreamClient;

/** The limit on a socket's messages, behind the gateway and without it. */
class SocketLimitIT {
  private final Server server = Shared.server();

  @ParameterizedTest
  @CsvSource({"true, 8200", "true, 60000", "true, 100000", "false, 8200", "false, 100000"})
  void aMessageOverTheLimitIsRefusedByNameAndClosesWith1003(boolean throughGateway, int bytes) {
    Match match = server.table("'seat': 0, ", List.of(server.guest(), server.guest()));
    Http player =
        throughGateway
            ? match.seat(0)
            : match.seat(0).at(server.stack().replicasOf(Service.GAME).get(0));
    try (StreamClient socket = StreamClient.socket(player, match.path())) {
      socket.send("{'type': 'move', 'move': 'e2'}" + " ".repeat(8000)).skipTo("move");
      socket.send("{'type': 'pong'}" + " ".repeat(bytes));

      assertThat(socket.skipTo("error").get("code").asText()).isEqualTo("too_large");
      assertThat(socket.skipTo("closed").get("code").asInt()).isEqualTo(1003);
    }
  }
}
